import { ConfirmLeave } from "../seats/ConfirmLeave.js";
import { amount } from "../ui/format.js";
import { html } from "../ui/html.js";
import { betweenRounds, seatOf, staked } from "./hands.js";

/** @param {{room: import("./types.js").Room, close: () => void}} props */
export function LeavePanel({ room, close }) {
  const { table } = room.state;
  const chips = staked(table, seatOf(table, room.me));
  const fate = betweenRounds(table) ? "comes back to you" : "stays in play, and your hand stands as it is";
  const bet = chips > 0 ? `Your bet of ${amount(chips)} ${fate}. ` : "";
  return html`<${ConfirmLeave} room=${room} close=${close} consequence="${bet}If you sit down again, you get your chips back." />`;
}
