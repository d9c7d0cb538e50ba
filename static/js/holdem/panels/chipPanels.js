// Dialogs in which chips are bought, approved or corrected.
import { useState } from "preact/hooks";
import { NameField } from "../../room/NameField.js";
import { Dialog } from "../../ui/Dialog.js";
import { Field } from "../../ui/Fields.js";
import { Form, typed } from "../../ui/Form.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Name } from "../../ui/Name.js";
import { useFetched } from "../../ui/useFetched.js";
import { PauseFirst } from "../options/PauseFirst.js";
import { choosesBuyIn, freeSeats, seatOf } from "../seats.js";

/** @typedef {{room: import("../types.js").Room, close: () => void}} Props */

/** @param {{label: string, least: number, most: number, value: string, onChange: (text: string) => void}} props */
const ChipsField = ({ label, least, most, value, onChange }) => html`<${Field}
  label=${label} name="chips" type="number" inputmode="numeric" required min=${least} max=${most}
  hint="${amount(least)} to ${amount(most)}" value=${value} onInput=${typed(onChange)}
/>`;

/** @param {Props & {seat?: number}} props */
export function SitPanel({ room, seat, close }) {
  const { table } = room.state;
  const { chips: usual, min_buy_in: least, max_buy_in: most, approve } = table.options;
  const [name, setName] = useState(room.suggestedName);
  const [chips, setChips] = useState(String(Math.min(Math.max(usual, least), most)));
  const { reply } = useFetched(() => room.get("ledger"), []);
  const kept = reply?.ledger.find((/** @type {{member: string}} */ row) => row.member === room.me);
  const buys = choosesBuyIn(table) && !kept;
  const full = freeSeats(table) === 0;
  const sit = async () => {
    if (name !== room.name) await room.rename(name);
    await room.insist("sit", { seat, wait: true, ...(buys && { chips: Number(chips) }) });
    close();
  };
  const title = full ? "Wait for a seat" : seat === undefined ? "Take a seat" : `Take seat ${seat + 1}`;
  return html`<${Dialog} title=${title} onClose=${close}>
    <${Form} action=${full ? "Join the waiting list" : "Sit down"} onSubmit=${sit}>
      <${NameField} name=${name} onChange=${setName} autofocus />
      ${buys && html`<${ChipsField} label="Buy-in" least=${least} most=${most} value=${chips} onChange=${setChips} />`}
      ${kept?.chips > 0 && html`<p class="muted">You get your ${amount(kept.chips)} chips back.</p>`}
      ${full && html`<p class="muted">The table is full. Keep this page open, and you get a seat when one is free.</p>`}
      ${approve && !kept && !room.isHost && html`<p class="muted">The host must agree first.</p>`}
    <//>
  <//>`;
}

/** @param {Props} props */
export function RebuyPanel({ room, close }) {
  const { table } = room.state;
  const has = seatOf(table, room.me)?.chips ?? 0;
  const [least, most] = [Math.max(table.options.min_buy_in - has, 1), table.options.max_buy_in - has];
  const [chips, setChips] = useState(
    String(table.options.chips > has ? Math.min(Math.max(table.options.chips - has, least), most) : most),
  );
  const rebuy = () => room.insist("rebuy", { chips: Number(chips) }).then(close);
  return html`<${Dialog} title="Rebuy" onClose=${close}>
    <${Form} action="Rebuy" onSubmit=${rebuy}>
      <p class="muted">You have ${amount(has)}. New chips count from the next hand.</p>
      <${ChipsField} label="Chips to add" least=${least} most=${most} value=${chips} onChange=${setChips} />
    <//>
  <//>`;
}

/** Who waits for what. The host answers here. @param {Props} props */
export function RequestsPanel({ room, close }) {
  const { requests, options } = room.state.table;
  /** @param {import("../types.js").Request} request */
  const wish = ({ rebuy, approved, chips }) => {
    if (approved) return "Waits for a seat";
    if (rebuy && options.format === "tournament") return "Asks to enter again";
    return `Asks to ${rebuy ? "rebuy" : "sit down"}${chips ? `, for ${amount(chips)}` : ""}`;
  };
  /** @param {string} command @param {import("../types.js").Request} request @param {string} text @param {string} look */
  const answer = (command, { member, name }, text, look) =>
    room.may(command) &&
    html`<button class="button small ${look}" aria-label="${text} ${name}" onClick=${() => room.send(command, { member })}>${text}</button>`;
  return html`<${Dialog} title="Waiting list" onClose=${close}>
    ${requests.length === 0 && html`<p class="muted">Nobody is waiting.</p>`}
    <ul class="column requests">
      ${requests.map(
        (request) => html`<li class="spread" key=${request.member}>
          <div><${Name} name=${request.name} /><small>${wish(request)}</small></div>
          ${!request.approved && answer("approve", request, "Approve", "primary")}
          ${answer("decline", request, "Decline", "")}
        </li>`,
      )}
    </ul>
  <//>`;
}

/** @param {Props} props */
export function CorrectPanel({ room, close }) {
  const { table } = room.state;
  const seats = table.seats.filter(({ left }) => !left);
  const [form, setForm] = useState({ seat: "", chips: "", other: "", reason: "" });
  /** @param {keyof typeof form} name */
  const field = (name) => ({ name, value: form[name], onInput: typed((text) => setForm({ ...form, [name]: text })) });
  /** @param {import("../types.js").Seat} seat */
  const option = ({ seat, name, chips }) => html`<option value=${seat}>${name} (${amount(chips)})</option>`;
  const correct = () => {
    const other = form.other ? Number(form.other) : null;
    return room.insist("correct", { ...form, seat: Number(form.seat), chips: Number(form.chips), other }).then(close);
  };
  return html`<${Dialog} title="Correct a stack" onClose=${close}>
    <${PauseFirst} room=${room} text="Stacks are corrected between hands." />
    <${Form} action="Correct the stack" onSubmit=${correct}>
      <div class="fields">
        <${Field} label="Player" required ...${field("seat")}><option value="">Choose…</option>${seats.map(option)}<//>
        <${Field} label="Right stack" type="number" inputmode="numeric" required min="0" ...${field("chips")} />
      </div>
      <${Field}
        label="The difference is settled with" ...${field("other")}
        hint=${form.other ? "It counts as won and lost." : "It counts as bought, so nobody’s net changes."}
      ><option value="">The bank</option>${seats.filter(({ seat }) => String(seat) !== form.seat).map(option)}<//>
      <${Field} label="Reason" maxlength="80" dir="auto" hint="Everyone is told, and the ledger records it." ...${field("reason")} />
    <//>
  <//>`;
}
