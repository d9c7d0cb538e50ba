import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { html } from "../../ui/html.js";

const END_LENGTH = 3;
/** So many letters are in sight even in the narrowest seat. */
const START_LENGTH = 4;

/** @param {string} text */
const letters = (text) =>
  Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment) : [...text];

/** The letters that tell a name from those that start like it; without `others`, its last. @param {string} text @param {string[]} [others] */
function ending(text, others) {
  const own = letters(text);
  if (!others) return own.slice(-END_LENGTH).join("");
  const shared = others
    .filter((other) => other !== text)
    .map(letters)
    .map((other) => [...own, null].findIndex((letter, index) => letter !== other[index]));
  const differsAt = Math.max(0, ...shared);
  if (differsAt < START_LENGTH) return "";
  const from = Math.min(differsAt, own.length - END_LENGTH);
  return own.slice(from, from + END_LENGTH).join("");
}

/**
 * A name on one line. One that does not fit is cut in the middle, so that names which start alike stay apart.
 * @param {{text: string, others?: string[]}} props
 */
export function Name({ text, others }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const [cut, setCut] = useState(false);
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (element.current);
    const observer = new ResizeObserver(() => setCut(box.children[0].scrollWidth > box.clientWidth));
    observer.observe(box);
    return () => observer.disconnect();
  }, [text]);
  return html`<span class="name" dir="auto" ref=${element}>
    <bdi>${text}</bdi>${cut && html`<span data-end=${ending(text, others)} aria-hidden="true" />`}
  </span>`;
}
