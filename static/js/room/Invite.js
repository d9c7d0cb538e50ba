import { Callout } from "../ui/Callout.js";
import { Dialog } from "../ui/Dialog.js";
import { html } from "../ui/html.js";
import { LinkField } from "./LinkField.js";

/** @param {{room: import("./types.js").Room<any>, close: () => void}} props */
export function Invite({ room, close }) {
  const { invite, state } = room;
  return html`<${Dialog} title="Invite people" class="invite" onClose=${close}>
    ${
      invite.qr
        ? html`<img class="qr" src=${invite.qr} alt="QR code of the link" width="200" height="200" />`
        : html`<${Callout}>${invite.reason}<//>`
    }
    <p class="muted">Room code <strong class="invite-code">${state.code}</strong></p>
    <${LinkField} url=${invite.address} local=${!invite.url} hint="No account or app is needed." />
    ${state.options.password && html`<p class="muted">They will also need the password.</p>`}
    ${state.locked && html`<p class="error">The room is locked, so nobody new can join.</p>`}
  <//>`;
}
