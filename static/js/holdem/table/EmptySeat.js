import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { choosesBuyIn } from "../seats.js";

/**
 * A free seat offers the most useful thing that this reader can do with it.
 * @param {{room: import("../types.js").Room, seat: number, seated: boolean, onFill: (panel: "sit" | "agents") => void}} props
 */
export function EmptySeat({ room, seat, seated, onFill }) {
  if (!room.state.table.takes_entries) return html`<span class="visually-hidden">Seat ${seat + 1} is empty</span>`;
  /** @param {import("../../ui/Icon.js").IconName} icon @param {string} text @param {() => unknown} action */
  const offer = (icon, text, action) =>
    html`<button onClick=${action} aria-label="${text}, seat ${seat + 1}"><${Icon} name=${icon} />${text}</button>`;
  const asked = !room.name || choosesBuyIn(room.state.table);
  if (!seated) return offer("plus", "Sit", () => (asked ? onFill("sit") : room.send("sit", { seat })));
  if (room.may("add_agent")) return offer("plus", "Agent", () => onFill("agents"));
  return offer("invite", "Invite", () => room.open("invite"));
}
