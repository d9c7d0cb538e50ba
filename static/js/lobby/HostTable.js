import { useState } from "preact/hooks";
import { DEFAULTS } from "../blackjack/houseRules.js";
import { RulesFields } from "../blackjack/RulesFields.js";
import { createRoom } from "../room/createRoom.js";
import { NameField } from "../room/NameField.js";
import { useRoomFields } from "../room/useRoomFields.js";
import { usualName } from "../room/usualName.js";
import { Dialog } from "../ui/Dialog.js";
import { Form } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { remember } from "../ui/stored.js";

/** @param {{close: () => void}} props */
export function HostTable({ close }) {
  const [name, setName] = useState(usualName);
  const [rules, setRules] = useState(DEFAULTS);
  const { options, fields } = useRoomFields();
  const open = () => {
    if (name.trim()) remember("name", name.trim());
    return createRoom("blackjack", { ...options, ...rules }, name.trim());
  };
  return html`<${Dialog} title="Host a table" onClose=${close}>
    <${Form} action="Open the table" onSubmit=${open}>
      <${NameField} name=${name} onChange=${setName} required=${false} placeholder="Leave empty to watch" />
      <${RulesFields} options=${rules} onChange=${setRules} />
      ${fields}
    <//>
  <//>`;
}
