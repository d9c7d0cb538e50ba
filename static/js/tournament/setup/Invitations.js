import { Invitation } from "../../poker/agents/Invitation.js";
import { Callout } from "../../ui/Callout.js";
import { Dialog } from "../../ui/Dialog.js";
import { html } from "../../ui/html.js";

/** @param {{room: import("../types.js").Room, close: () => void}} props */
export function Invitations({ room, close }) {
  return html`<${Dialog} title="Remote seats" wide onClose=${close}>
    <p class="muted">
      Send each author their own command, to run beside their agent’s file. Whoever has it can play that seat, so keep it off the projector.
    </p>
    ${!room.invite.url && html`<${Callout}>${room.invite.reason} Until then, a command works on this computer only.<//>`}
    <ul class="column invitations">
      ${room.state.table.remote.map((remote) => html`<${Invitation} key="${remote.seat}.${remote.agent}" room=${room} remote=${remote} />`)}
    </ul>
  <//>`;
}
