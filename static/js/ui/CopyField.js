import { html } from "./html.js";
import { Icon } from "./Icon.js";
import { useCopy } from "./useCopy.js";

/** A text with a button that copies it. @param {{label: string, text: string}} props */
export function CopyField({ label, text }) {
  const { field, copy, outcome } = useCopy();
  return html`<div>
    <div class="inline-form">
      <input ref=${field} readonly value=${text} aria-label=${label} />
      <button type="button" class="button" aria-label="Copy: ${label}" onClick=${copy}><${Icon} name="copy" />Copy</button>
    </div>
    <small role="status">${outcome}</small>
  </div>`;
}
