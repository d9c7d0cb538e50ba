import { html } from "../../ui/html.js";

/** Each row's kind of chip, and how full it is. */
const ROWS = { 5: 0.9, 10: 0.72, 25: 1, 100: 0.82, 500: 0.55, 1000: 0.36 };

/** The dealer's chips, which are only scenery. */
export function ChipTray() {
  return html`<div class="tray">
    ${Object.entries(ROWS).map(([value, full]) => html`<span class="chip-${value}" style=${{ "--full": full }} />`)}
  </div>`;
}
