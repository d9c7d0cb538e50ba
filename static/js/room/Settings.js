import { Confirm } from "../ui/Confirm.js";
import { Dialog } from "../ui/Dialog.js";
import { Toggle } from "../ui/Fields.js";
import { html } from "../ui/html.js";

/** @param {{kind: import("./types.js").Kind, room: import("./types.js").Room<any>, close: () => void}} props */
export function Settings({ kind, room, close }) {
  const { options, locked } = room.state;
  /** @param {object} change */
  const set = (change) => room.send("options", { options: change });
  const lock = html`<${Toggle}
    label="Lock the room" hint="Keeps newcomers out. Everyone here can still come back." checked=${locked}
    onChange=${(/** @type {boolean} */ on) => room.send("lock", { locked: on })}
  />`;
  if (!room.may("options")) {
    return html`<${Dialog} title="Host settings" onClose=${close}>
      <p>${room.isStandIn ? "You are standing in for now. Only the host can change the other settings." : "You are no longer the host."}</p>
      ${room.may("lock") && lock}
    <//>`;
  }
  return html`<${Dialog} title="Host settings" onClose=${close}>
    <${Toggle} label="List in the lobby" checked=${options.public} onChange=${(/** @type {boolean} */ on) => set({ public: on })} />
    <${Toggle} label="Allow chat" checked=${options.chat} onChange=${(/** @type {boolean} */ on) => set({ chat: on })} />
    ${lock}
    <hr />
    <${kind.Options} room=${room} close=${close} />
    <hr />
    <${Confirm}
      class="button danger" action="Close the room" question="Close this room?"
      consequence=${kind.closing ?? "Play ends for everyone, for good. The history stays at this link."} onConfirm=${() => room.send("close")}
    />
  <//>`;
}
