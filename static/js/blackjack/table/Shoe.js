import { Card } from "../../ui/Card.js";
import { html } from "../../ui/html.js";

/** @param {{table: import("../types.js").Table}} props */
export function Shoe({ table: { shoe, round } }) {
  return html`<div class="shoe">
    <span class="shoe-box" style=${{ "--full": shoe ? shoe.left / shoe.size : 1 }} aria-hidden="true">
      <span id="shoe"><${Card} card=${null} /></span>
    </span>
    <p>
      ${round > 0 && html`<span>Round ${round}</span>`}
      ${shoe && html`<span>${shoe.left} cards</span>`}
    </p>
  </div>`;
}
