import { Card } from "../../ui/Card.js";
import { html } from "../../ui/html.js";
import { placing } from "./layout.js";

/** @param {{frame: import("./types.js").Frame, lit: string[], box: import("./layout.js").Box}} props */
export function Board({ frame, lit, box }) {
  return html`<div class="placed oval-board" role="group" aria-label="Board" style=${placing(box)}>
    ${[0, 1, 2, 3, 4].map((place) => {
      const card = frame.board[place];
      return html`<span class="board-place">
        ${card && html`<${Card} key="${frame.number}.${card}" card=${card} lit=${lit.includes(card)} dim=${lit.length > 0 && !lit.includes(card)} />`}
      </span>`;
    })}
  </div>`;
}
