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

/** The server's. @type {import("../types.js").Options} */
const DEFAULTS = {
  variant: "no-limit",
  format: "cash",
  seats: 6,
  chips: 200,
  small_blind: 1,
  big_blind: 2,
  ante: 0,
  double_every: 0,
  turn_seconds: 30,
  bank_seconds: 30,
  decision_seconds: 5,
  speed: 1,
  hints: false,
  min_buy_in: null,
  max_buy_in: null,
  approve: false,
  level_minutes: 0,
  schedule: [],
  late_levels: 0,
};
const NO_LIMIT = { can_raise: true, has_blinds: true, most_seats: 10 };

/** @param {{close: () => void}} props */
export function HostHoldem({ close }) {
  const [name, setName] = useState(usualName);
  const [table, setTable] = useState(DEFAULTS);
  const { options, fields } = useRoomFields();
  const open = () => {
    if (name.trim()) remember("name", name.trim());
    return createRoom("holdem", { ...options, ...table }, name.trim());
  };
  return html`<${Dialog} title="Host a hold’em table" onClose=${close}>
    <${Form} action="Open the table" onSubmit=${open}>
      <${NameField} name=${name} onChange=${setName} required=${false} placeholder="Leave empty to watch" />
      <${OptionFields} options=${table} first=${NO_LIMIT} onChange=${setTable} />
      ${fields}
    <//>
  <//>`;
}
