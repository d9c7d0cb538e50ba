import { html } from "../ui/html.js";
import { shortcutsOn } from "../ui/keys.js";
import "../../css/seats/action.css";

/**
 * A large button under the table. When `off` it keeps the focus, which a disabled button would lose.
 * @param {{look?: string, shortcut?: string, off?: boolean, main?: boolean, onClick: () => void,
 *   children: import("preact").ComponentChildren}} props
 */
export function ActionButton({ look = "", shortcut, off, main, onClick, children }) {
  const key = shortcutsOn() ? shortcut : undefined;
  return html`<button
    type="button" class="button action ${look}" aria-disabled=${Boolean(off)} aria-keyshortcuts=${key}
    data-main=${main} onClick=${() => off || onClick()}
  >${children}${key && html`<kbd aria-hidden="true">${key}</kbd>`}</button>`;
}
