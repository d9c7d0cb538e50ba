import { html } from "./html.js";

/** Prints or a traceback. It scrolls, so the keyboard must be able to reach it. @param {{label: string, text: string}} props */
export function Output({ label, text }) {
  return html`<pre class="output" role="group" tabindex="0" aria-label=${label}>${text}</pre>`;
}
