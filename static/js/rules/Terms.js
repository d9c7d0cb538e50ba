import { html } from "../ui/html.js";

/** Rules under their names; one without a text is left out. @param {{terms: Record<string, string | false>}} props */
export function Terms({ terms }) {
  return html`<dl class="terms">
    ${Object.entries(terms).map(([term, text]) => text && html`<div key=${term}><dt>${term}</dt><dd>${text}</dd></div>`)}
  </dl>`;
}
