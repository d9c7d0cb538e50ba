import { classes, html } from "./html.js";
import { ICONS } from "./icons.js";

/** @typedef {keyof typeof ICONS} IconName */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/**
 * @param {{icon: IconName, label: string, pressed?: boolean, class?: string, onClick?: () => void,
 *   children?: import("preact").ComponentChildren}} props
 */
export function IconButton({ icon, label, pressed, class: extra, children, ...rest }) {
  return html`<button
    type="button" class=${classes("icon-button", extra)} aria-label=${label} title=${label} aria-pressed=${pressed}
    ...${rest}
  ><${Icon} name=${icon} />${children}</button>`;
}

/** @param {IconName} icon @param {string} text @param {() => void} action */
export const menuItem = (icon, text, action) =>
  html`<button key=${text} class="menu-item" onClick=${action}><${Icon} name=${icon} />${text}</button>`;
