import { ActionButton } from "../../seats/ActionButton.js";
import { html } from "../../ui/html.js";
import { useKeys } from "../../ui/keys.js";

/** @param {{room: import("../types.js").Room, table: import("../types.js").Table, mine: import("../types.js").Seat}} props */
export function Ready({ room, table, mine }) {
  const ready = () => mine.ready || room.send("ready");
  const alone = table.seats.every((seat) => seat === mine || !seat.connected || seat.sitting_out);
  useKeys({ Enter: ready, " ": ready });
  return html`<div class="control-rows">
    <div class="control-row main">
      <${ActionButton} look="primary" shortcut="Enter" main off=${mine.ready} onClick=${ready}>${alone ? "Deal" : "Ready"}<//>
    </div>
  </div>`;
}
