import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Confirm } from "../../room/Confirm.js";
import { copy } from "../../ui/copy.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { recall, remember } from "../../ui/stored.js";
import { Presence } from "./Presence.js";

/**
 * One remote seat's command. The server keeps only a hash of it, so this tab remembers it across reloads.
 * @param {{room: import("../../room/types.js").Room<unknown>, remote: import("../types.js").RemoteSeat}} props
 */
export function Invitation({ room, remote }) {
  /** @param {string | null} id */
  const key = (id) => `invitation.${room.code}.${id}`;
  const [made, setMade] = useState({ id: "", fragment: "" });
  // Another tab may have replaced the invitation, and then this one has nothing to offer.
  const fragment =
    made.id === remote.invitation_id ? made.fragment : recall(key(remote.invitation_id), "sessionStorage");
  const [outcome, setOutcome] = useState("");
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const item = useRef(/** @type {HTMLElement | null} */ (null));
  const invited = remote.status !== "uninvited";
  const known = invited && fragment !== null;
  const address = room.invite.url ?? `${location.origin}/r/${room.code}`;

  const invite = async () => {
    const ack = await room.send("invite", { seat: remote.seat });
    if (!ack.ok) return;
    remember(key(ack.invitation_id), ack.fragment, "sessionStorage");
    setMade({ id: ack.invitation_id, fragment: ack.fragment });
    setOutcome("Ready to copy.");
  };
  const copyCommand = async () => {
    const copied = field.current && (await copy(field.current));
    setOutcome(copied ? "Copied." : "It is selected: copy it with your keyboard or menu.");
  };
  useLayoutEffect(() => {
    if (known && outcome) item.current?.querySelector("button")?.focus();
  }, [known, made]);

  return html`<li ref=${item} aria-label=${remote.agent}>
    <${Presence} remote=${remote} />
    ${
      known &&
      html`<div class="inline-form">
        <input ref=${field} readonly aria-label="Command for ${remote.agent}" value=${`holecard agent mine.py --join "${address}${fragment}"`} />
        <button class="button primary" onClick=${copyCommand}><${Icon} name="copy" />Copy</button>
      </div>
      <small>The same text works in <a href="/workshop#room=${room.code}&${fragment?.slice(1)}" target="_blank">the workshop</a>, under Join in.</small>`
    }
    <div class="row">
      ${
        invited
          ? html`<${Confirm}
              class="button small" action="Replace the invitation" question="Replace this invitation?" onConfirm=${invite}
              consequence="The command that ${remote.agent} has now will stop working."
            />`
          : html`<button class="button small" onClick=${invite}>Make the invitation</button>`
      }
      <small role="status">${known ? outcome : invited && "Only the tab that made this invitation can show it."}</small>
    </div>
  </li>`;
}
