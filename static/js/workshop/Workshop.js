import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Brand } from "../ui/Brand.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { lazy } from "../ui/lazy.js";
import { Join } from "./join/Join.js";
import { useRemoteSeat } from "./join/useRemoteSeat.js";
import { Python } from "./python/Python.js";
import { Climb, RUNG_GAMES, useBeaten } from "./run/Climb.js";
import { Progress } from "./run/Progress.js";
import { Results } from "./run/Results.js";
import { SettingsFields, useSettings } from "./run/SettingsFields.js";
import { useMatches } from "./run/useMatches.js";
import { Tabs } from "./Tabs.js";
import { DraftBar } from "./write/DraftBar.js";
import { Editor } from "./write/Editor.js";
import { Problems } from "./write/Problems.js";
import { Reference } from "./write/Reference.js";
import { useDrafts } from "./write/useDrafts.js";

const OwnTable = lazy(() => import("./join/OwnTable.js").then((module) => module.OwnTable));

/** @type {import("./types.js").Problem[]} */
const NO_PROBLEMS = [];

/** What a link to this page asks for: a seat, or a class. Its secrets are taken out of the address bar. */
function takeLink() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (location.hash) history.replaceState(history.state, "", location.pathname);
  return fields;
}

/** @param {{setup: import("./types.js").Setup}} props */
export function Workshop({ setup }) {
  const [, redraw] = useState({});
  const python = useMemo(() => new Python(setup, () => redraw({})), []);
  const link = useMemo(takeLink, []);
  const drafts = useDrafts(setup.starter);
  const [settings, setSettings] = useSettings();
  const matches = useMatches(python);
  const seat = useRemoteSeat(setup);
  const [beaten, noteRung] = useBeaten();
  const [tab, setTab] = useState(link.has("invitation") ? "Join in" : "Results");
  const [atTable, setAtTable] = useState(false);
  const editor = useRef(/** @type {import("./write/Editor.js").Handle | null} */ (null));
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  useEffect(() => python.prepare(), []);

  /** @param {(source: string, settings: import("./types.js").Settings) => Promise<unknown>} action */
  const start = (action) => () => {
    setTab("Results");
    if (form.current?.checkValidity() === false) form.current.querySelector("details")?.setAttribute("open", "");
    if (form.current?.reportValidity() !== false && !matches.running) action(drafts.text(), settings);
  };
  /** @param {string} opponent */
  const challenge = async (opponent) => {
    setTab("Results");
    const rung = { game: settings.game, opponents: [opponent], games: RUNG_GAMES, seed: "code" };
    const match = await matches.play(drafts.text(), rung);
    if (match) matches.setVerdict(noteRung(match));
  };
  const run = start(matches.play);
  const problems = (seat.latest > matches.latest ? seat.problems : matches.match?.problems) ?? NO_PROBLEMS;

  if (atTable)
    return html`<${OwnTable} seat=${seat} source=${drafts.text()} game=${settings.game} close=${() => setAtTable(false)} />`;
  return html`<div class="workshop">
    <header class="bar workshop-bar">
      <${Brand} /><h1>Workshop</h1>
      <button class="button primary" aria-disabled=${matches.running} aria-keyshortcuts="Control+Enter" onClick=${run}><${Icon} name="play" />Run</button>
      <button class="button" aria-disabled=${!matches.running} onClick=${matches.stop}><${Icon} name="pause" />Stop</button>
    </header>
    <main>
      <section class="writing" aria-label="Your agent">
        <${DraftBar} drafts=${drafts} setup=${setup} />
        <${Editor} key=${drafts.name} handle=${editor} initial=${drafts.text()} problems=${problems} onChange=${drafts.save} onRun=${run} />
        <small>Ctrl+Enter runs. Tab indents; to leave the editor, press Escape and then Tab.</small>
        <${Problems} problems=${problems} onPick=${(/** @type {number} */ line) => editor.current?.goTo(line)} />
      </section>
      <section class="trying" aria-label="Try it out">
        <form ref=${form} onSubmit=${(/** @type {Event} */ event) => event.preventDefault()}>
          <${SettingsFields} settings=${settings} agents=${setup.agents} onChange=${setSettings} />
        </form>
        <${Progress} python=${python} matches=${matches} />
        <${Tabs} chosen=${tab} onChange=${setTab} panels=${{
          Results: html`<${Results} python=${python} matches=${matches} onCompare=${start(matches.compare)} />`,
          Reference: html`<${Reference} />`,
          Climb: html`<${Climb} agents=${setup.agents} game=${settings.game} beaten=${beaten} busy=${matches.running} onChallenge=${challenge} />`,
          "Join in": html`<${Join} link=${link} drafts=${drafts} seat=${seat} onPlay=${() => setAtTable(true)} />`,
        }} />
      </section>
    </main>
  </div>`;
}
