import { html } from "../ui/html.js";

/** Rules under their names; one without a text is left out. @param {{rules: Record<string, string | false>}} props */
export function RuleList({ rules }) {
  return html`<dl class="terms">
    ${Object.entries(rules).map(([term, text]) => text && html`<div key=${term}><dt>${term}</dt><dd>${text}</dd></div>`)}
  </dl>`;
}
