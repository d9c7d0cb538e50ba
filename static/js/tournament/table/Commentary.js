import { classes, html } from "../../ui/html.js";

/** More characters than two lines hold on a phone. */
const LONG = 56;

/** @param {{label: string, live?: boolean, text?: string}} props */
export function Commentary({ label, live, text = "" }) {
  return html`<div class="commentary">
    <span class=${classes("commentary-label", live && "on-air")}>${label}</span>
    <p class=${classes(text.length > LONG && "long")} title=${text}><span>${text}</span></p>
  </div>`;
}
