import { useRef, useState } from "preact/hooks";
import { Picker } from "../class/assignment/Picker.js";
import { getJson } from "../net/api.js";
import { useVariant } from "../poker/variant/descriptions.js";
import { variantQuery } from "../poker/variant/link.js";
import { Brand } from "../ui/Brand.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { lazy } from "../ui/lazy.js";
import { remember } from "../ui/stored.js";
import { useFetched } from "../ui/useFetched.js";
import { HandIn, OtherLink } from "./join/HandIn.js";
import { Join } from "./join/Join.js";
import { enterClass, prefixOf, reopenFor } from "./join/membership.js";
import { Student } from "./join/Student.js";
import { useRemoteSeat } from "./join/useRemoteSeat.js";
import { Climb, RUNG_GAMES, useBeaten } from "./run/Climb.js";
import { Progress } from "./run/Progress.js";
import { Results } from "./run/Results.js";
import { SettingsFields, sameGame, useSettings } from "./run/SettingsFields.js";
import { useMatches } from "./run/useMatches.js";
import { Tabs } from "./Tabs.js";
import { TaskTab } from "./TaskTab.js";
import { DraftBar } from "./write/DraftBar.js";
import { Editor } from "./write/Editor.js";
import { Problems } from "./write/Problems.js";
import { Reference } from "./write/Reference.js";
import { addDraft, readDraft } from "./write/storedDrafts.js";
import { useDrafts } from "./write/useDrafts.js";

const OwnTable = lazy(() => import("./join/OwnTable.js").then((module) => module.OwnTable));

/** @typedef {import("./join/membership.js").Membership} Membership */

/**
 * @param {{setup: import("./types.js").Setup, pythons: import("./python/Python.js").Python[], link: URLSearchParams,
 *   member: Membership | null, onMember: (member: Membership) => void, fromClass: boolean, firstTab: string}} props
 */
export function Workshop({ setup, pythons, link, member, onMember, fromClass, firstTab }) {
  const [python] = pythons;
  const prefix = prefixOf(member);
  const [settings, setSettings] = useSettings(setup, member, fromClass);
  const variant = useVariant(settings.game);
  const query = `${variantQuery(settings.game)}`;
  const plain = useFetched(() => getJson(`/api/workshop/starter?${query}`), [query]).reply?.source ?? setup.starter;
  const task = member?.task;
  const starter = task && sameGame(task.options.variant, settings.game) ? task.starter : plain;
  const drafts = useDrafts(prefix, starter);
  const matches = useMatches(pythons, drafts, { ...settings, source: setup.starter });
  const seat = useRemoteSeat(setup);
  const [beaten, noteRung] = useBeaten(prefix);
  const [tab, setTab] = useState(firstTab);
  const [atTable, setAtTable] = useState(false);
  const editor = useRef(/** @type {import("./write/Editor.js").Handle | null} */ (null));
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));

  /** On a phone, the results are below the editor, and errors between the two. @param {import("./types.js").Settings} wanted */
  const play = async (wanted) => {
    const bring = (/** @type {string} */ part, /** @type {ScrollLogicalPosition} */ block) =>
      document.querySelector(part)?.scrollIntoView({ block });
    setTab("Results");
    bring(".outcome", "start");
    const match = await matches.play(wanted, wanted === settings);
    if (match?.faults) requestAnimationFrame(() => bring(".problems li", "nearest"));
    return match;
  };
  const run = () => {
    if (form.current?.checkValidity() === false) form.current.querySelector("details")?.setAttribute("open", "");
    if (form.current?.reportValidity() !== false) play(settings);
  };
  /** @param {string} opponent */
  const challenge = async (opponent) => {
    const match = await play({ ...settings, opponents: [opponent], games: RUNG_GAMES, seed: "code", memory: null });
    if (match && !match.retired) matches.setVerdict(noteRung(match));
  };
  /** The open draft goes with whoever pastes their link, since they mean to hand it in. @param {string} pasted */
  const takeLink = async (pasted) => {
    const text = readDraft(prefix, drafts.name);
    const other = await enterClass(pasted);
    if (text !== null) remember(`${prefixOf(other)}draft`, addDraft(prefixOf(other), drafts.name, text));
    onMember(other);
  };
  /** @param {number} [line] */
  const toEditor = (line) => {
    setAtTable(false);
    if (line) requestAnimationFrame(() => editor.current?.goTo(line));
  };
  const seated = seat.draft === drafts.key && seat.latest > matches.latest;
  const problems = (seated ? seat.problems : (matches.problems ?? matches.match?.problems)) ?? [];
  const sending = member?.student && html`<${HandIn} member=${member} drafts=${drafts} />`;

  return html`${atTable && html`<${OwnTable} seat=${seat} drafts=${drafts} game=${settings.game} close=${toEditor} />`}
  <div class="workshop" hidden=${atTable}>
    <header class="spread bar workshop-bar">
      <${Brand} /><h1>Workshop</h1>
      <button class="button primary" aria-disabled=${matches.running} aria-keyshortcuts="Control+Enter" onClick=${run}><${Icon} name="play" />Run</button>
      <button class="button" aria-disabled=${!matches.running} onClick=${matches.stop}><${Icon} name="pause" />Stop</button>
    </header>
    <main>
      <section class="writing" aria-label="Your agent">
        ${prefix && html`<${Student} member=${member} />`}
        ${member && html`<${Picker} assignments=${member.assignments} chosen=${member.assignment} onChange=${(/** @type {number} */ number) => reopenFor(member.code, number)} />`}
        <${DraftBar} drafts=${drafts} agents=${setup.agents} starter=${starter} />
        <${Editor} drafts=${drafts} handle=${editor} problems=${problems} onRun=${run} />
        <small>Ctrl+Enter runs. Tab completes a name, or indents; to leave the editor, press Escape and then Tab.</small>
        <${Problems} problems=${problems} onPick=${toEditor} />
      </section>
      <section class="trying" aria-label="Try it out">
        <form ref=${form} onSubmit=${(/** @type {Event} */ event) => event.preventDefault()}>
          <${SettingsFields} settings=${settings} variant=${variant} classGame=${member?.options.variant} agents=${setup.agents} onChange=${setSettings} />
        </form>
        <div class="outcome">
          <${Progress} python=${python} matches=${matches} />
          <${Tabs} chosen=${tab} onChange=${setTab} panels=${{
            ...(task && {
              Task: html`<${TaskTab} task=${task} matches=${matches} drafts=${drafts}>${sending}<//>`,
            }),
            Results: html`<${Results} python=${python} matches=${matches} file=${drafts.name} variant=${variant} />`,
            Reference: html`<${Reference} variant=${variant} />`,
            Climb:
              variant &&
              html`<${Climb} agents=${setup.agents} variant=${variant} beaten=${beaten} busy=${matches.running} onChallenge=${challenge} />`,
            "Join in": html`${!task && sending}
              <${OtherLink} hasOne=${Boolean(sending)} onLink=${takeLink} />
              <${Join} link=${link} drafts=${drafts} seat=${seat} onPlay=${() => setAtTable(true)} />`,
          }} />
        </div>
      </section>
    </main>
  </div>`;
}
