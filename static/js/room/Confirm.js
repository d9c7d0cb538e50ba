import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog.js";
import { html } from "../ui/html.js";

/**
 * A button for something that cannot be undone, which asks first.
 * @param {{action: string, question: string, consequence: string, class: string, onConfirm: () => void}} props
 */
export function Confirm({ action, question, consequence, onConfirm, ...button }) {
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  const confirm = () => {
    close();
    onConfirm();
  };
  return html`<button type="button" onClick=${() => setAsking(true)} ...${button}>${action}</button>
    ${
      asking &&
      html`<${Dialog} title=${question} onClose=${close}>
        <p class="muted">${consequence}</p>
        <div class="row">
          <button type="button" class="button danger" onClick=${confirm}>${action}</button>
          <button type="button" class="button" onClick=${close} autofocus>Cancel</button>
        </div>
      <//>`
    }`;
}
