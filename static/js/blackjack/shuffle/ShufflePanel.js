import { Verdicts } from "../../fair/Fairness.js";
import { Dialog } from "../../ui/Dialog.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { checker } from "./checker.js";

/** @param {{room: import("../types.js").Room, close: () => void}} props */
export function ShufflePanel({ room, close }) {
  const next = room.state.table.fair.next;
  return html`<${Dialog} title="A shuffle that you can check" onClose=${close}>
    <p class="muted">
      ${"The server and each player’s browser commit to a secret random number before any is revealed. The order of the cards follows from all of these numbers. When a deck or a shoe is finished, the server reveals them, and this page works out every card again by itself."}
    </p>
    <${Verdicts} notes=${checker.notes} />
    ${next && html`<small>The server’s commitment for the next deck: <code>${next.commitment}</code></small>`}
    <p class="muted">For a second opinion, download the history and run <code>holecard verify</code> on it.</p>
    <button class="button" onClick=${() => room.open("history")}><${Icon} name="history" />History</button>
  <//>`;
}
