import { useRef, useState } from "preact/hooks";
import { copy } from "./copy.js";
import { html } from "./html.js";
import { Icon } from "./Icon.js";

/** A text with a button that copies it. @param {{label: string, text: string}} props */
export function CopyField({ label, text }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState("");
  const copyText = async () => {
    const copied = field.current && (await copy(field.current));
    setOutcome(copied ? "Copied." : "It is selected: copy it with your keyboard or menu.");
  };
  return html`<div>
    <div class="inline-form">
      <input ref=${field} readonly value=${text} aria-label=${label} />
      <button type="button" class="button" aria-label="Copy: ${label}" onClick=${copyText}><${Icon} name="copy" />Copy</button>
    </div>
    <small role="status">${outcome}</small>
  </div>`;
}
