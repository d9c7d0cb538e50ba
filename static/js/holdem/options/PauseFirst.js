import { html } from "../../ui/html.js";

/** Whether a hand is in play, or the next is on its way. @param {import("../types.js").Table} table */
export const isRunning = ({ phase, paused, clock }) =>
  phase === "playing" || (phase === "done" && !paused && !clock?.on_break);

/** Says that something must wait for the hand, and offers to pause. @param {{room: import("../types.js").Room, text: string}} props */
export function PauseFirst({ room, text }) {
  const { table } = room.state;
  if (!isRunning(table)) return null;
  return html`<div class="callout spread between-hands">
    <span>${text}${table.paused && " The table pauses after this one."}</span>
    ${!table.paused && html`<button class="button small" onClick=${() => room.send("pause")}>Pause</button>`}
  </div>`;
}
