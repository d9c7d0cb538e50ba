import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.js";
import { Field } from "../../ui/Fields.js";
import { FileButton } from "../../ui/FileButton.js";
import { Form, typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { toast } from "../../ui/toast.js";
import { Links } from "./Links.js";
import { RosterPreview } from "./RosterPreview.js";

/** @param {{room: import("../types.js").Room, close: () => void}} props */
export function AddStudents({ room, close }) {
  const [text, setText] = useState("");
  const [roster, setRoster] = useState(/** @type {Blob | null} */ (null));
  const [added, setAdded] = useState(/** @type {{first?: number, last?: number} | null} */ (null));
  /** @param {number[]} students */
  const done = (students) => {
    if (students.length > 0) return setAdded({ first: students[0], last: students.at(-1) });
    close();
    toast("The class list is saved. The students keep their links.");
  };
  if (added) return html`<${Links} room=${room} close=${close} ...${added} />`;
  if (roster)
    return html`<${Dialog} key="preview" title="Check the students" wide class="roster-dialog" onClose=${close}>
      <${RosterPreview} room=${room} roster=${roster} onDone=${done} />
      <button class="button quiet" onClick=${() => setRoster(null)}>Use another list</button>
    <//>`;
  return html`<${Dialog} title="Add students" onClose=${close}>
    <${Form} action="Read these names" onSubmit=${() => setRoster(new Blob([text]))}>
      <${Field}
        label="Names" rows="8" required value=${text} onInput=${typed(setText)}
        hint="One on each line, or rows pasted from a spreadsheet. You can check them before they are added."
      />
    <//>
    <${FileButton} accept=".csv,.tsv,.txt,.xlsx" onFile=${setRoster}>Or choose a CSV or Excel file<//>
    <small>To send grades back to Canvas or Moodle, choose the gradebook that it exports.</small>
  <//>`;
}
