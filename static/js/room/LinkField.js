import { useRef, useState } from "preact/hooks";
import { copy } from "../ui/copy.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";

/** A link to copy or share. `local` means that only this computer can open it. @param {{url: string, local: boolean, hint: string}} props */
export function LinkField({ url, local, hint }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState("");
  const copyLink = async () => {
    const copied = field.current && (await copy(field.current));
    setOutcome(copied ? "Link copied." : "The link is selected: copy it with your keyboard or menu.");
  };
  return html`<div class="inline-form">
      <input ref=${field} readonly value=${url} aria-label=${local ? "Link, for this computer only" : "Link"} />
      <button class="button primary" onClick=${copyLink} autofocus><${Icon} name="copy" />Copy</button>
    </div>
    ${
      !local &&
      "share" in navigator &&
      html`<button class="button" onClick=${() => navigator.share({ url }).catch(() => {})}>Share…</button>`
    }
    <p class="muted" role="status">${outcome || (local ? "This link works on this computer only." : hint)}</p>`;
}
