import { Dialog } from "./Dialog.js";
import { DialogButton } from "./DialogButton.js";
import { html } from "./html.js";

/** @typedef {{action: string, question: string, consequence?: string, onConfirm: () => void}} Props */

/** Asks before something that cannot be undone. @param {Props & {close: () => void, children?: import("preact").ComponentChildren}} props */
export function Question({ action, question, consequence, onConfirm, close, children }) {
  const confirm = () => {
    close();
    onConfirm();
  };
  return html`<${Dialog} title=${question} onClose=${close}>
    ${children ?? html`<p class="muted">${consequence}</p>`}
    <div class="row">
      <button type="button" class="button danger" onClick=${confirm}>${action}</button>
      <button type="button" class="button" onClick=${close} autofocus>Cancel</button>
    </div>
  <//>`;
}

/** A button that asks that question first. Other props go to the button. @param {Props} props */
export function Confirm({ action, question, consequence, onConfirm, ...button }) {
  /** @param {() => void} close */
  const ask = (close) => html`<${Question} ...${{ action, question, consequence, onConfirm, close }} />`;
  return html`<${DialogButton} dialog=${ask} ...${button}>${action}<//>`;
}
