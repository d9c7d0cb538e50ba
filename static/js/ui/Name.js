import { html } from "./html.js";

const END_KEPT = 4;
const NEVER_SHORTENED = 8;

/** What a reader would call characters: a letter with its accents, or an emoji of many code points. @param {string} text */
export const characters = (text) =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment) : [...text];

/** A name on one line. Where it does not fit, it loses its middle and keeps its end. @param {{name: string}} props */
export function Name({ name }) {
  const all = name.length > NEVER_SHORTENED ? characters(name) : [];
  if (all.length <= NEVER_SHORTENED) return html`<bdi class="short-name">${name}</bdi>`;
  return html`<bdi class="long-name" title=${name}><span class="visually-hidden">${name}</span><span
    aria-hidden="true" data-start=${all.slice(0, -END_KEPT).join("")} data-end=${all.slice(-END_KEPT).join("")}
  /></bdi>`;
}
