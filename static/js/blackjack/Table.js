import { html } from "../ui/html.js";
import { Controls } from "./controls/Controls.js";
import { Felt } from "./table/Felt.js";
import { RulesLine } from "./table/PrintedRules.js";
import { useAlerts } from "./useAlerts.js";
import { useAnimatedTable } from "./useAnimatedTable.js";

/** @param {{room: import("./types.js").Room}} props */
export function Table({ room }) {
  const { table, holding, skipResult } = useAnimatedTable(room.state.table, room.me);
  useAlerts(table, room.me);
  /** @param {string} type @param {object} [fields] */
  const playOn = (type, fields) => {
    skipResult();
    return room.send(type, fields);
  };
  const late = holding && room.state.table.round > table.round;
  return html`<div class="blackjack ${table.rules}" data-phase=${table.phase} data-round=${table.round}>
    <${RulesLine} options=${table.options} />
    <${Felt} room=${room} table=${table} />
    <${Controls} room=${room} table=${table} late=${late} playOn=${playOn} />
  </div>`;
}
