import { html } from "../ui/html.js";
import { Controls } from "./controls/Controls.js";
import { Felt } from "./table/Felt.js";
import { useAlerts } from "./useAlerts.js";
import { useAnimatedTable } from "./useAnimatedTable.js";

/** @param {{room: import("./types.js").Room}} props */
export function Table({ room }) {
  const table = useAnimatedTable(room.state.table);
  useAlerts(table, room.me);
  return html`<div class="blackjack ${table.rules}" data-phase=${table.phase} data-round=${table.round}>
    <${Felt} room=${room} table=${table} />
    <${Controls} room=${room} table=${table} />
  </div>`;
}
