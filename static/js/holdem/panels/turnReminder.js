import { html } from "../../ui/html.js";

/** For a dialog that hides the table. False unless the reader is to act. @param {import("../types.js").Room} room @param {() => void} close */
export function turnReminder({ state: { table }, me }, close) {
  const myTurn = table.seats.some(({ seat, member }) => seat === table.active && member === me);
  return myTurn && html`<button class="button small primary" onClick=${close}>Your turn: back to the table</button>`;
}
