import { Card } from "../../ui/Card.js";
import { html } from "../../ui/html.js";
import { placing } from "./layout.js";

/** @param {{frame: import("./types.js").Frame, places: number, lit: string[], box: import("./layout.js").Box}} props */
export function Board({ frame, places, lit, box }) {
  return html`<div class="placed oval-board" role="group" aria-label="Board" style=${placing(box)}>
    ${Array.from({ length: places }, (_, place) => {
      const card = frame.board[place];
      return html`<span class="board-place">
        ${card && html`<${Card} key="${frame.number}.${card}" card=${card} lit=${lit.includes(card)} dim=${lit.length > 0 && !lit.includes(card)} />`}
      </span>`;
    })}
  </div>`;
}
