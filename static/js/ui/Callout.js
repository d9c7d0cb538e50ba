import { html } from "./html.js";
import { Icon } from "./Icon.js";

/** @param {{icon?: import("./Icon.js").IconName, children: import("preact").ComponentChildren}} props */
export function Callout({ icon = "warning", children }) {
  return html`<p class="callout"><${Icon} name=${icon} /><span>${children}</span></p>`;
}
