import { useEffect, useState } from "preact/hooks";
import { FileButton } from "../../ui/FileButton.js";
import { classes, html } from "../../ui/html.js";
import { handIn } from "../handIn.js";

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

/** @param {{room: import("../types.js").Room}} props */
export function HandIn({ room }) {
  const [outcome, setOutcome] = useState({ text: "", failed: false });
  const { name, alias } = room.private;
  const { options, deadline } = room.state.table;
  /** @param {File[]} files */
  const send = async ([file, ...more]) => {
    if (!file) return;
    if (more.length > 0) return setOutcome({ text: "Put the files in one zip, and hand that in.", failed: true });
    setOutcome({ text: `Sending ${file.name}…`, failed: false });
    try {
      setOutcome({ text: `${file.name} is stored as version ${await handIn(room, file.name, file)}.`, failed: false });
    } catch (error) {
      setOutcome({ text: `${file.name} was not handed in. ${/** @type {Error} */ (error).message}`, failed: true });
    }
  };
  const dragging = useDrop(send);
  return html`<section class="panel" aria-labelledby="hand-in-heading">
    <h2 id="hand-in-heading"><bdi>${name}</bdi></h2>
    ${options.aliases && html`<p class="muted">On the ladder you are <b>${alias}</b>. Only you and the teacher know that.</p>`}
    <div class=${classes("drop-area", dragging && "dragging")}>
      <p>Drop a <b>.py</b> file or a <b>.zip</b> here, up to 5 MB.</p>
      <div class="row">
        <${FileButton} class="primary" accept=".py,.zip" onFile=${(/** @type {File} */ file) => send([file])}>Hand in a file<//>
        <a class="button" href="/workshop#class=${room.code}">Write one in the workshop</a>
      </div>
      ${deadline !== null && deadline < room.now() && html`<small>The deadline has passed, so a new file is marked late.</small>`}
    </div>
    <p class=${outcome.failed ? "error" : "muted"} role="status">${outcome.text}</p>
  </section>`;
}
