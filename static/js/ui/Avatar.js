import { html } from "./html.js";

/** The first thing that a reader would call a character, be it a letter or an emoji of many code points. @param {string} name */
function initial(name) {
  const first = Intl.Segmenter ? new Intl.Segmenter().segment(name).containing(0)?.segment : [...name][0];
  return (first ?? "?").toUpperCase();
}

/** @param {{name: string, hue: number}} props */
export function Avatar({ name, hue }) {
  const style = { background: `var(--series-${hue % 10})` };
  return html`<span class="avatar" style=${style} data-initial=${initial(name)} aria-hidden="true" />`;
}
