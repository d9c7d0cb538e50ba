import { Felt } from "../../poker/table/Felt.js";
import { html } from "../../ui/html.js";
import { frameOf, notesOf } from "./frame.js";
import { usePaying } from "./usePaying.js";

/**
 * One moment of a hand on the shared table, seen from the seat `you`. Other props go to the table.
 * @param {{table: import("../types.js").Moment, size: number, you: number | null}} props
 */
export function HandTable({ table, size, you, ...rest }) {
  const paying = usePaying(table);
  const count = Math.max(size, ...table.seats.map(({ seat }) => seat + 1));
  const seating = { count, bottom: you ?? 0, own: you !== null, faceDown: true };
  return html`<${Felt} frame=${frameOf(table, paying)} notes=${notesOf(table)} seating=${seating} paying=${paying} ...${rest} />`;
}
