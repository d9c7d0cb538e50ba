import { classes, html } from "./html.js";
import { ICONS } from "./icons.js";

/** @typedef {keyof typeof ICONS} IconName */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]} /></svg>`;
}

/**
 * When `off` it keeps the focus, which a disabled button would lose.
 * @param {{icon: IconName, label: string, pressed?: boolean, off?: boolean, class?: string, onClick?: () => void,
 *   children?: import("preact").ComponentChildren}} props
 */
export function IconButton({ icon, label, pressed, off, class: extra, onClick, children, ...rest }) {
  return html`<button
    type="button" class=${classes("icon-button", extra)} aria-label=${label} title=${label} aria-pressed=${pressed}
    aria-disabled=${off} onClick=${off ? undefined : onClick} ...${rest}
  ><${Icon} name=${icon} />${children}</button>`;
}

/** @param {IconName} icon @param {string} text @param {() => void} action */
export const menuItem = (icon, text, action) =>
  html`<button key=${text} class="menu-item" onClick=${action}><${Icon} name=${icon} />${text}</button>`;
