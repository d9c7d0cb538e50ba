import { ActionButton } from "../../ui/ActionButton.js";
import { amount } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";

/**
 * One of the three large buttons. Each kind of move has its own `place`, which never changes: fold on the left, check and
 * call in the middle, and anything that raises or risks the whole stack on the right. Other props go to the button.
 * @param {{place: "left" | "middle" | "right", text: string, chips?: number, look?: string | false}} props
 */
export function BarButton({ place, text, chips, look, ...button }) {
  return html`<${ActionButton} class=${classes(`at-${place}`, look)} ...${button}>
    <span class="button-text">${text}${chips !== undefined && html` <b class=${classes(chips > 999_999 && "long")}>${amount(chips)}</b>`}</span>
  <//>`;
}
