import { useState } from "preact/hooks";
import { Goals } from "../../class/assignment/Goals.js";
import { handIn } from "../../class/handIn.js";
import { CheckResult } from "../../class/student/Versions.js";
import { lateRule, points, StatusBadges } from "../../class/wording.js";
import { Field } from "../../ui/Fields.js";
import { Form, typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { useInterval } from "../../ui/timers.js";
import { routesFor } from "./membership.js";

const CHECK_POLL_MS = 1000;
const PRACTICE_POLL_MS = 2500;

/** @typedef {import("./membership.js").Membership} Membership */
/** @typedef {import("../write/useDrafts.js").Drafts} Drafts */

/** @param {{hasOne: boolean, onLink: (link: string) => Promise<void>}} props */
export function OtherLink({ hasOne, onLink }) {
  const [text, setText] = useState("");
  const form = html`<${Form} action="Use this link" onSubmit=${() => onLink(text)}>
    <${Field} label="Your private link" hint="From your teacher." required autocomplete="off" value=${text} onInput=${typed(setText)} />
  <//>`;
  return hasOne
    ? html`<details class="other-link"><summary>Use another link</summary>${form}</details>`
    : html`<h2>Hand it in</h2>${form}`;
}

/** @param {{member: Membership, drafts: Drafts}} props */
export function HandIn({ member, drafts }) {
  const { code, title, name, task, assignment, assignments } = member;
  const routes = routesFor(member);
  const [sent, setSent] = useState(/** @type {{file: string, version: number} | null} */ (null));
  const [versions, setVersions] = useState(/** @type {import("../../class/types.js").Version[]} */ ([]));
  const checked = sent && versions[sent.version - 1];
  const send = async () => {
    setSent(null);
    setSent({ file: drafts.name, version: await handIn(routes, drafts.name, new Blob([drafts.text()])) });
  };
  const checking = sent && (!checked || checked.status === "checking");
  // A version that a team-mate's has overtaken may never be played.
  const practising = task && checked?.status === "ok" && !checked.practice && checked === versions.at(-1);
  const look = async () => setVersions((await routes.get("submissions")).submissions);
  const ms = checking ? CHECK_POLL_MS : Boolean(practising) && PRACTICE_POLL_MS;
  useInterval(() => look().catch(() => {}), ms, [ms]);
  const where = assignments.find((one) => one.assignment === assignment)?.title;
  return html`<h2>Hand it in</h2>
    <${Form} action="Hand in this draft as ${name}" onSubmit=${send}>
      <p>${drafts.name} goes to “<bdi>${where}</bdi>” in <a href="/r/${code}"><bdi>${title || `class ${code}`}</bdi></a>.</p>
    <//>
    <p role="status">
      ${sent && html`Handed in ${sent.file} as version ${sent.version}. <${StatusBadges} ...${checked ?? { status: "checking" }} />`}
      ${practising && " The goals are being played…"}
      ${checked?.practice && ` It earns ${points(checked.practice.points)} points in practice.`}
    </p>
    ${checked && html`<${CheckResult} handIn=${checked} />`}
    ${checked?.late && task && html`<p>${lateRule(member.options.late_penalty)}</p>`}
    ${checked?.practice && html`<${Goals} label="Goals of the hand-in" goals=${checked.practice.goals} />`}`;
}
