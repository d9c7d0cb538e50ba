import { Dialog } from "../ui/Dialog.js";
import { html } from "../ui/html.js";

/** Asks before a player gives up their seat. @param {{room: import("../room/types.js").Room<any>, consequence: string, close: () => void}} props */
export function ConfirmLeave({ room, consequence, close }) {
  const leave = () => {
    close();
    room.send("leave");
  };
  return html`<${Dialog} title="Leave your seat?" onClose=${close}>
    <p class="muted">${consequence}</p>
    <div class="row">
      <button class="button danger" onClick=${leave}>Leave</button>
      <button class="button" onClick=${close} autofocus>Cancel</button>
    </div>
  <//>`;
}
