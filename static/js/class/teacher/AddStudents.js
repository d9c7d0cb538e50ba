import { useId, useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.js";
import { FileButton } from "../../ui/FileButton.js";
import { Form, typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { keepLinks, Links } from "./Links.js";

/** @param {{room: import("../types.js").Room, close: () => void}} props */
export function AddStudents({ room, close }) {
  const id = useId();
  const [text, setText] = useState("");
  const [problem, setProblem] = useState("");
  const [links, setLinks] = useState(/** @type {import("../types.js").Links | null} */ (null));
  /** @param {Blob} roster */
  const send = async (roster) => {
    setProblem("");
    setLinks(keepLinks(room.code, await room.post("students?name=roster", roster)));
  };
  if (links) return html`<${Links} room=${room} links=${links} close=${close} />`;
  return html`<${Dialog} title="Add students" onClose=${close}>
    <${Form} action="Add these students" onSubmit=${() => send(new Blob([text]))}>
      <div class="field">
        <label for=${id}>Names</label>
        <textarea id=${id} rows="8" required aria-describedby="${id}-hint" value=${text} onInput=${typed(setText)} />
        <small id="${id}-hint">One on each line, or rows pasted from a spreadsheet. Those already in the class are left as they are.</small>
      </div>
    <//>
    <${FileButton} accept=".csv,.tsv,.txt" onFile=${(/** @type {File} */ file) => send(file).catch((error) => setProblem(error.message))}>
      Or choose a CSV file
    <//>
    ${problem && html`<p class="error" role="alert">${problem}</p>`}
  <//>`;
}
