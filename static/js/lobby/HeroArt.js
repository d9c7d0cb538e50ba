import { Card } from "../ui/Card.js";
import { Chip } from "../ui/Chips.js";
import { html } from "../ui/html.js";

export function HeroArt() {
  return html`<div class="hero-art" aria-hidden="true">
    ${[null, "10D", "QC", "AS", "KH"].map((card, index) => html`<${Card} card=${card} style=${{ "--place": index - 2 }} />`)}
    <span class="hero-chips">${[25, 100, 5].map((value) => html`<${Chip} value=${value} />`)}</span>
  </div>`;
}
