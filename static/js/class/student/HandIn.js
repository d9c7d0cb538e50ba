import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.js";
import { FileButton } from "../../ui/FileButton.js";
import { classes, html } from "../../ui/html.js";
import { useListener } from "../../ui/useListener.js";
import { handIn } from "../handIn.js";
import { leaveAs } from "../tokens.js";
import { joined, lateRule } from "../wording.js";
import { ReportButton } from "./ReportButton.js";

/** Takes a file that is dropped anywhere on the page. Returns whether one is being dragged. @param {(files: File[]) => void} onDrop */
function useDrop(onDrop) {
  const [dragging, setDragging] = useState(false);
  useListener(["dragover", "dragleave", "drop"], (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") onDrop([...event.dataTransfer.files]);
  });
  return dragging;
}

/** @param {{room: import("../types.js").AssignmentRoom, own: import("../types.js").Own, overdue: boolean}} props */
export function HandIn({ room, own: { agent, team, report }, overdue }) {
  const [dropped, setDropped] = useState(/** @type {File | null} */ (null));
  const [outcome, setOutcome] = useState({ text: "", failed: false });
  const { student, name } = room.private;
  const { assignment, title, edition, options } = room.assignment;
  /** @param {string} text */
  const say = (text, failed = false) => setOutcome({ text, failed });
  /** @param {File} file @param {Promise<string>} storing Gives what the file is stored as. */
  const follow = (file, storing) => {
    say(`Sending ${file.name}…`);
    storing.then(
      (stored) => say(`${file.name} is stored as ${stored}.`),
      (error) => say(`${file.name} was not handed in. ${error.message}`, true),
    );
  };
  /** @param {File} file */
  const send = (file) => {
    const doubt = () => say(`No answer yet. Finding out whether ${file.name} arrived…`);
    const storing = handIn(room, file.name, file, doubt).then((version) => `version ${version}`);
    setDropped(null);
    follow(file, storing);
  };
  /** @param {File} file */
  const sendReport = (file) => {
    const storing = room.post(`report?${new URLSearchParams({ name: file.name })}`, file).then(() => "your report");
    follow(file, storing);
  };
  // A drop can land anywhere, so it asks. The button bears the name itself.
  const dragging = useDrop(([file, ...more]) => {
    if (more.length > 0) say("Put the files in one zip, and hand that in.", true);
    else setDropped(file ?? null);
  });
  return html`<section class="panel" aria-labelledby="hand-in-heading">
    <div class="row spread student-name">
      <h2 id="hand-in-heading"><bdi>${name}</bdi></h2>
      <button class="button small quiet" onClick=${() => leaveAs(room.code, student)}>Not you? Forget them and their drafts</button>
    </div>
    ${team.length > 0 && html`<p>Your team is <b><bdi>${joined(team)}</bdi></b>. You share your hand-ins and your grade.</p>`}
    ${options.aliases && html`<p class="muted">On the ladder you are <b>${agent}</b>. Only ${team.length > 0 ? "your team" : "you"} and the teacher know that.</p>`}
    <div class=${classes("drop-area", dragging && "dragging")}>
      <p>Drop a <b>.py</b> file or a <b>.zip</b> here, up to 5 MB${room.state.table.assignments.length > 1 && html`, for “<bdi>${title}</bdi>”`}.</p>
      <div class="row">
        <${FileButton} class="primary" accept=".py,.zip" onFile=${send}><span>Hand in a file as <bdi>${name}</bdi></span><//>
        <a class="button" href="/workshop#class=${room.code}&assignment=${assignment}">Write one in the workshop</a>
      </div>
      ${overdue && html`<small>The deadline has passed, so a new file is marked late.${edition > 0 && ` ${lateRule(options.late_penalty)}`}</small>`}
    </div>
    ${report && html`<${ReportButton} routes=${room} report=${report} />`}
    <${FileButton} class="small" accept=".pdf,.ipynb,.docx,.odt,.md,.txt" onFile=${sendReport}>${report ? "Replace the report" : "Add a report or notebook"}<//>
    <p class=${outcome.failed ? "error" : "muted"} role="status">${outcome.text}</p>
    ${
      dropped &&
      html`<${Dialog} title="Hand in ${dropped.name}?" onClose=${() => setDropped(null)}>
        <p class="muted">It goes to “<bdi>${title}</bdi>”.</p>
        <div class="row">
          <button class="button primary" onClick=${() => send(dropped)}><span>Hand in as <bdi>${name}</bdi></span></button>
          <button class="button" onClick=${() => setDropped(null)}>Cancel</button>
        </div>
      <//>`
    }
  </section>`;
}
