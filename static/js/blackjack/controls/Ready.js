import { ActionButton } from "../../ui/ActionButton.js";
import { html } from "../../ui/html.js";

/** @param {import("./Controls.js").Props & {mine: import("../types.js").Seat}} props */
export function Ready({ table, mine, late, playOn }) {
  const alone = table.seats.every((seat) => seat === mine || !seat.connected || seat.sitting_out);
  return html`<div class="control-rows">
    <div class="control-row main">
      <${ActionButton} class="primary" shortcut="Enter" main off=${mine.ready || late} onPress=${() => playOn("ready")}>
        ${alone ? "Deal" : "Ready"}
      <//>
    </div>
  </div>`;
}
