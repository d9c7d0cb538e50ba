// Who is at the workshop: a student, a teacher, or somebody in no class.
import { chosenIn, keepChoice, routesAbout } from "../../class/assignment/choice.js";
import { call } from "../../net/api.js";
import { rememberVisit, setTabIdentity, tabIdentity, visits, visitTo } from "../../net/identity.js";
import { routesOf } from "../../room/routes.js";
import { keysUnder, recall, recallJson, remember } from "../../ui/stored.js";
import { addDraft, draftNames, readAgentFile, readDraft, unsaved, writeDraft } from "../write/storedDrafts.js";

/**
 * @typedef {object} Membership
 * @property {string} code
 * @property {string} token
 * @property {string} title
 * @property {{assignment: number, title: string, deadline: number | null}[]} assignments
 * @property {number} assignment The one that the workshop is for.
 * @property {import("../../class/types.js").Options} options That one's.
 * @property {import("../../class/types.js").Task} [task] If it has goals.
 * @property {number} [student] Their number.
 * @property {string} [name]
 * @property {string} [notice]
 */

/** Under which this person's drafts and settings are stored. Each assignment has its own. @param {Membership | null} member */
export function prefixOf(member) {
  if (!member?.student) return "";
  return `student.${member.code}.${member.student}.${member.assignment > 1 ? `${member.assignment}.` : ""}`;
}

/** @param {Membership} member */
export const routesFor = ({ code, token, assignment }) =>
  routesAbout(
    routesOf(code, () => token),
    { assignment },
  );

/** @param {string} code @param {number} assignment */
export function reopenFor(code, assignment) {
  history.replaceState(history.state, "", `#class=${code}&assignment=${assignment}`);
  location.reload();
}

/** @param {string} code @param {string} token @returns {Promise<Membership>} */
async function identify(code, token) {
  const routes = routesOf(code, () => token);
  const role = await routes.get("role");
  const { assignment, options, edition } = chosenIn(
    code,
    /** @type {import("../../class/types.js").Assignment[]} */ (role.assignments),
  );
  keepChoice(code, assignment);
  const member = { ...role, code, token, assignment, options };
  if (member.student) remember(`${prefixOf(member)}link`, JSON.stringify(member));
  return edition ? { ...member, task: await routes.get(`assignments/${assignment}`) } : member;
}

/** If the browser has none of a student's drafts, their last hand-in becomes one. @param {Membership} member */
async function restore(member) {
  const { code, token, assignment } = member;
  if (draftNames(prefixOf(member)).length > 0) return;
  /** @type {import("../../class/types.js").Version[]} */
  const versions = (await routesFor(member).get("submissions")).submissions;
  const last = versions.filter(({ name }) => /\.py$/i.test(name)).at(-1);
  if (!last) return;
  const contents = await (
    await call(`/api/rooms/${code}/submissions/${last.version}?assignment=${assignment}`, token)
  ).blob();
  const name = addDraft(prefixOf(member), ...(await readAgentFile(new File([contents], last.name))));
  remember(`${prefixOf(member)}draft`, name);
  member.notice = `This browser had none of your drafts, so ${name} is your hand-in, version ${last.version}.`;
}

/** Gives a student their last hand-in, and what was written here before they opened their link. @param {Membership} member */
async function settleIn(member) {
  if (!member.student) return member;
  await restore(member).catch(() => {});
  // A teacher who tries a student's link keeps their own drafts.
  if (visitTo(member.code)?.hosts) return member;
  for (const name of draftNames("")) {
    const moved = addDraft(prefixOf(member), name, readDraft("", name) ?? "");
    if (name === (recall("draft") ?? name)) remember(`${prefixOf(member)}draft`, moved);
    if (unsaved.size === 0) writeDraft("", name, null);
  }
  return member;
}

/** The class that the link names, or else this tab's, or the browser's last as a student. @param {URLSearchParams} link */
export async function findMembership(link) {
  const named = link.get("class");
  if (named) remember("workshop.class", named, "sessionStorage");
  if (named && link.has("assignment")) keepChoice(named, Number(link.get("assignment")));
  const own = named ?? recall("workshop.class", "sessionStorage");
  const code = own ?? visits().find(({ game, hosts }) => game === "class" && !hosts)?.code;
  const token = code && (tabIdentity(code)?.token ?? visitTo(code)?.token);
  if (!code || !token) return null;
  return identify(code, token).then(settleIn, (/** @type {Error} */ error) => {
    // A student whose link was replaced still has their drafts.
    const links = keysUnder(`student.${code}.`).filter((key) => key.endsWith(".link"));
    const known = links
      .map((key) => recallJson(key, /** @type {Membership | null} */ (null)))
      .find((one) => one?.token === token);
    if (!known) return null;
    const { assignment } = chosenIn(code, known.assignments);
    return { ...known, assignment, notice: error.message };
  });
}

/** Keeps a link that a student pasted, as if they had opened it. @param {string} link */
export async function enterClass(link) {
  const [, code, token] = /\/r\/(\w{6})\/?#token=([\w-]+)/.exec(link) ?? [];
  const member = code ? await identify(code.toUpperCase(), token) : null;
  if (!member?.student)
    throw new Error("That is not a student’s link. Paste the whole link that your teacher gave you.");
  const teaches = visitTo(member.code)?.hosts;
  setTabIdentity(member.code, { token, guest: teaches, fromLink: true });
  if (!teaches) rememberVisit({ code: member.code, token, name: member.name, title: member.title, game: "class" });
  remember("workshop.class", member.code, "sessionStorage");
  return settleIn(member);
}
