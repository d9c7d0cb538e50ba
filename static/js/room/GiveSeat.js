import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog.js";
import { Field } from "../ui/Fields.js";
import { Form, typed } from "../ui/Form.js";
import { html } from "../ui/html.js";

/**
 * Asks the host who, of those watching, is the owner of an absent player's seat.
 * @param {{room: import("./types.js").Room<any>, member: string, name: string, close: () => void}} props
 */
export function GiveSeat({ room, member, name, close }) {
  const [to, setTo] = useState("");
  const watchers = room.state.watchers.filter((one) => one.member !== room.me);
  return html`<${Dialog} title="Give ${name}’s seat back" onClose=${close}>
    <p class="muted">
      If their device is dead, ask them to open this room on another and choose a name, without sitting down. They get
      the seat and its chips from the next deal, and everyone is told.
    </p>
    ${
      watchers.length === 0
        ? html`<p role="status">Nobody with a name is watching yet.</p>`
        : html`<${Form} action="Give the seat" onSubmit=${() => room.insist("give_seat", { member, to }).then(close)}>
            <${Field} label="Who is ${name} now?" required value=${to} onInput=${typed(setTo)}>
              <option value="">Choose…</option>
              ${watchers.map((one) => html`<option key=${one.member} value=${one.member}>${one.name}</option>`)}
            <//>
          <//>`
    }
  <//>`;
}
