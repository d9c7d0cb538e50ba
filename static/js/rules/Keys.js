import { html } from "../ui/html.js";

const KEYS = {
  Enter: "Deal, be ready or bet",
  H: "Hit",
  S: "Stand",
  D: "Double",
  P: "Split",
  R: "Surrender",
  Y: "Take insurance",
  N: "Decline insurance",
  C: "Ask the coach",
};

export function Keys() {
  return html`<dl class="keys">
      ${Object.entries(KEYS).map(([key, action]) => html`<div><dt><kbd>${key}</kbd></dt><dd>${action}</dd></div>`)}
    </dl>
    <p class="muted">They do nothing while you type, and can be turned off in the table’s menu.</p>`;
}
