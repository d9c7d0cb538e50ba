import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog.js";
import { Form } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { NameField } from "./NameField.js";

/** @param {{room: import("./types.js").Room<any>, close: () => void}} props */
export function Rename({ room, close }) {
  const [name, setName] = useState(room.suggestedName);
  return html`<${Dialog} title="What should we call you?" onClose=${close}>
    <${Form} action="Save" onSubmit=${() => room.rename(name).then(close)}>
      <${NameField} name=${name} onChange=${setName} autofocus />
    <//>
  <//>`;
}
