import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { useCopy } from "../ui/useCopy.js";

/** A link to copy or share. `local` means that only this computer can open it. @param {{url: string, local: boolean, hint: string}} props */
export function LinkField({ url, local, hint }) {
  const { field, copy, outcome } = useCopy("Link copied.", "The link");
  return html`<div class="inline-form">
      <input ref=${field} readonly value=${url} aria-label=${local ? "Link, for this computer only" : "Link"} />
      <button class="button primary" onClick=${copy} autofocus><${Icon} name="copy" />Copy</button>
    </div>
    ${
      !local &&
      "share" in navigator &&
      html`<button class="button" onClick=${() => navigator.share({ url }).catch(() => {})}>Share…</button>`
    }
    <p class="muted" role="status">${outcome || (local ? "This link works on this computer only." : hint)}</p>`;
}
