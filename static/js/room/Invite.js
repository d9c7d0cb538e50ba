import { useRef, useState } from "preact/hooks";
import { copy } from "../ui/copy.js";
import { Dialog } from "../ui/Dialog.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";

/** @param {{room: import("./types.js").Room<any>, close: () => void}} props */
export function Invite({ room, close }) {
  const { invite, state } = room;
  const url = invite.url ?? `${location.origin}/r/${state.code}`;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState("");
  const copyLink = async () => {
    const copied = field.current && (await copy(field.current));
    setOutcome(copied ? "Link copied." : "The link is selected: copy it with your keyboard or menu.");
  };
  return html`<${Dialog} title="Invite people" class="invite" onClose=${close}>
    ${
      invite.qr
        ? html`<img class="qr" src=${invite.qr} alt="QR code of the link" width="200" height="200" />`
        : html`<p class="callout"><${Icon} name="warning" /><span>${invite.reason}</span></p>`
    }
    <p class="muted">Room code <strong class="invite-code">${state.code}</strong></p>
    <div class="inline-form">
      <input ref=${field} readonly value=${url} aria-label=${invite.url ? "Link" : "Link, for this computer only"} />
      <button class="button primary" onClick=${copyLink} autofocus><${Icon} name="copy" />Copy</button>
    </div>
    ${
      invite.url &&
      "share" in navigator &&
      html`<button class="button" onClick=${() => navigator.share({ url }).catch(() => {})}>Share…</button>`
    }
    <p class="muted" role="status">${outcome || (invite.url ? "No account or app is needed." : "This link works on this computer only.")}</p>
    ${state.options.password && html`<p class="muted">They will also need the password.</p>`}
    ${state.locked && html`<p class="error">The room is locked, so nobody new can join.</p>`}
  <//>`;
}
