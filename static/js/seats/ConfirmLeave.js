import { Question } from "../ui/Confirm.js";
import { html } from "../ui/html.js";

/** Asks before a player gives up their seat. @param {{room: import("../room/types.js").Room<any>, consequence: string, close: () => void}} props */
export function ConfirmLeave({ room, ...rest }) {
  return html`<${Question} question="Leave your seat?" action="Leave" onConfirm=${() => room.send("leave")} ...${rest} />`;
}
