import { html } from "./html.js";
import { characters } from "./Name.js";

/** @param {{name: string, hue: number}} props */
export function Avatar({ name, hue }) {
  const style = { background: `var(--series-${hue % 10})` };
  return html`<span class="disc avatar" style=${style} data-initial=${(characters(name)[0] ?? "?").toUpperCase()} aria-hidden="true" />`;
}
