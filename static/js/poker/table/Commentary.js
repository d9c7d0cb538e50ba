import { classes, html } from "../../ui/html.js";

/** @param {{label: string, live?: boolean, text: string}} props */
export function Commentary({ label, live, text }) {
  return html`<div class="commentary">
    <span class=${classes("commentary-label", live && "on-air")}>${label}</span>
    <p title=${text}><span>${text}</span></p>
  </div>`;
}
