import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Confirm } from "../../ui/Confirm.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { recall, remember } from "../../ui/stored.js";
import { useCopy } from "../../ui/useCopy.js";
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
  const { field, copy, outcome, setOutcome } = useCopy();
  const item = useRef(/** @type {HTMLElement | null} */ (null));
  const invited = remote.status !== "uninvited";
  const known = invited && fragment !== null;

  const invite = async () => {
    const ack = await room.send("invite", { seat: remote.seat });
    if (!ack.ok) return;
    remember(key(ack.invitation_id), ack.fragment, "sessionStorage");
    setMade({ id: ack.invitation_id, fragment: ack.fragment });
    setOutcome("Ready to copy.");
  };
  useLayoutEffect(() => {
    if (known && outcome) item.current?.querySelector("button")?.focus();
  }, [known, made]);

  return html`<li class="column" ref=${item} aria-label=${remote.agent}>
    <${Presence} remote=${remote} />
    ${
      known &&
      html`<div class="inline-form">
        <input ref=${field} readonly aria-label="Command for ${remote.agent}" value=${`holecard agent mine.py --join "${room.invite.address}${fragment}"`} />
        <button class="button primary" onClick=${copy}><${Icon} name="copy" />Copy</button>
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
