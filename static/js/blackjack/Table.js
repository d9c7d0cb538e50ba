import { html } from "../ui/html.js";
import { Dock } from "./dock/Dock.js";
import { Felt } from "./table/Felt.js";
import { useCues } from "./useCues.js";
import { useStaged } from "./useStaged.js";

/** @param {{room: import("./types.js").Room}} props */
export function Table({ room }) {
  const table = useStaged(room.state.table);
  useCues(table, room.me);
  return html`<div class="blackjack ${table.rules}" data-phase=${table.phase} data-round=${table.round}>
    <${Felt} room=${room} table=${table} />
    <${Dock} room=${room} table=${table} />
  </div>`;
}
