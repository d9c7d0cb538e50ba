import { Dialog } from "../ui/Dialog.js";
import { html } from "../ui/html.js";

/** For a device that the host took for dead. @param {{room: import("./types.js").Room<any>, close: () => void}} props */
export function SeatGiven({ room, close }) {
  return html`<${Dialog} title="Your seat is on another device" onClose=${close}>
    <p class="muted">
      While this device was away, the host gave your seat to someone who came in as you. You can leave it there, or
      have it back here from the next deal.
    </p>
    <div class="row">
      <button class="button primary" onClick=${close} autofocus>Leave it there</button>
      <button class="button" onClick=${async () => (await room.send("take_seat_back")).ok && close()}>Take my seat back</button>
    </div>
  <//>`;
}
