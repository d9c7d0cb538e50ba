import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.js";
import { FileButton } from "../../ui/FileButton.js";
import { classes, html } from "../../ui/html.js";
import { handIn } from "../handIn.js";
import { joined, lateRule } from "../wording.js";
import { ReportButton } from "./ReportButton.js";
import { leaveAs } from "./WhoIsHere.js";

/** Takes a file that is dropped anywhere on the page. Returns whether one is being dragged. @param {(files: File[]) => void} onDrop */
function useDrop(onDrop) {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    /** @param {DragEvent} event */
    const hear = (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") onDrop([...event.dataTransfer.files]);
    };
    const events = /** @type {const} */ (["dragover", "dragleave", "drop"]);
    for (const name of events) addEventListener(name, hear);
    return () => {
      for (const name of events) removeEventListener(name, hear);
    };
  });
  return dragging;
}

/** @param {{room: import("../types.js").AssignmentRoom, own: import("../types.js").Own, overdue: boolean}} props */
export function HandIn({ room, own: { agent, team, report }, overdue }) {
  const [dropped, setDropped] = useState(/** @type {File | null} */ (null));
  const [outcome, setOutcome] = useState({ text: "", failed: false });
  const { student, name } = room.private;
  const { assignment, title, edition, options } = room.assignment;
  /** @param {File} file */
  const send = async (file) => {
    const doubt = () => setOutcome({ text: `No answer yet. Finding out whether ${file.name} arrived…`, failed: false });
    setDropped(null);
    setOutcome({ text: `Sending ${file.name}…`, failed: false });
    try {
      setOutcome({
        text: `${file.name} is stored as version ${await handIn(room, file.name, file, doubt)}.`,
        failed: false,
      });
    } catch (error) {
      setOutcome({ text: `${file.name} was not handed in. ${/** @type {Error} */ (error).message}`, failed: true });
    }
  };
  /** @param {File} file */
  const sendReport = (file) => {
    setOutcome({ text: `Sending ${file.name}…`, failed: false });
    room.post(`report?${new URLSearchParams({ name: file.name })}`, file).then(
      () => setOutcome({ text: `${file.name} is stored as your report.`, failed: false }),
      (error) => setOutcome({ text: `${file.name} was not handed in. ${error.message}`, failed: true }),
    );
  };
  // A drop can land anywhere, so it asks. The button bears the name itself.
  const dragging = useDrop(([file, ...more]) => {
    if (more.length > 0) setOutcome({ text: "Put the files in one zip, and hand that in.", failed: true });
    else setDropped(file ?? null);
  });
  return html`<section class="panel" aria-labelledby="hand-in-heading">
    <div class="row student-name">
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
