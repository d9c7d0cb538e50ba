import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog.js";
import { Form } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { remember } from "../ui/stored.js";
import { createRoom } from "./createRoom.js";
import { NameField } from "./NameField.js";
import { useRoomFields } from "./useRoomFields.js";
import { usualName } from "./usualName.js";

/**
 * The lobby's dialog for a kind of room that its host can sit down in. Other props go to the `Fields` of its options.
 * @param {{title: string, kind: string, defaults: object, Fields: import("./types.js").Part, close: () => void}} props
 */
export function NewTable({ title, kind, defaults, Fields, close, ...rest }) {
  const [name, setName] = useState(usualName);
  const [table, setTable] = useState(defaults);
  const { options, fields } = useRoomFields();
  const open = () => {
    if (name.trim()) remember("name", name.trim());
    return createRoom(kind, { ...options, ...table }, name.trim());
  };
  return html`<${Dialog} title=${title} onClose=${close}>
    <${Form} action="Open the table" onSubmit=${open}>
      <${NameField} name=${name} onChange=${setName} required=${false} placeholder="Leave empty to watch" />
      <${Fields} options=${table} onChange=${setTable} ...${rest} />
      ${fields}
    <//>
  <//>`;
}
