import { html } from "../../ui/html.js";

/** The rules of a variant, in the server's words. @param {{variant: import("./types.js").VariantInPlay}} props */
export function VariantRules({ variant }) {
  return html`<ul class="bullets variant-rules">${variant.rules.map((rule) => rule && html`<li>${rule}</li>`)}</ul>`;
}
