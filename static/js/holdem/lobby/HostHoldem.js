import { useState } from "preact/hooks";
import { createRoom } from "../../room/createRoom.js";
import { NameField } from "../../room/NameField.js";
import { useRoomFields } from "../../room/useRoomFields.js";
import { usualName } from "../../room/usualName.js";
import { Dialog } from "../../ui/Dialog.js";
import { Form } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { remember } from "../../ui/stored.js";
import { OptionFields } from "../options/OptionFields.js";
import { DEFAULTS } from "../options/options.js";

/** @param {{close: () => void}} props */
export function HostHoldem({ close }) {
  const [name, setName] = useState(usualName);
  const [table, setTable] = useState(DEFAULTS);
  const { options, fields } = useRoomFields();
  const open = () => {
    const { small_blind, big_blind, ante, double_every } = DEFAULTS;
    // One-chip hides the blinds, so whatever was typed there must not be sent.
    const unused = table.variant === "one-chip" && { small_blind, big_blind, ante, double_every };
    if (name.trim()) remember("name", name.trim());
    return createRoom("holdem", { ...options, ...table, ...unused }, name.trim());
  };
  return html`<${Dialog} title="Host a hold’em table" onClose=${close}>
    <${Form} action="Open the table" onSubmit=${open}>
      <${NameField} name=${name} onChange=${setName} required=${false} placeholder="Leave empty to watch" />
      <${OptionFields} options=${table} onChange=${setTable} />
      ${fields}
    <//>
  <//>`;
}
