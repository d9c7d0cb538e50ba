import { useState } from "preact/hooks";
import { Field } from "../../ui/Fields.js";
import { Form, typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { Output } from "../../ui/Output.js";
import { readInvitation } from "./useRemoteSeat.js";

/**
 * @param {{link: URLSearchParams, drafts: import("../write/useDrafts.js").Drafts,
 *   seat: import("./useRemoteSeat.js").RemoteSeat, onPlay: () => void}} props
 */
export function Join({ link, drafts, seat, onPlay }) {
  const [text, setText] = useState(link.has("invitation") ? `${location.origin}/workshop#${link}` : "");
  const takeSeat = () => {
    const invitation = readInvitation(text);
    if (!invitation)
      throw new Error("That is not an invitation. Paste the whole link or command that the host gave you.");
    seat.take(drafts, async () => invitation);
  };
  return html`<h2>Take a remote seat</h2>
    ${
      seat.active
        ? html`<button class="button" onClick=${() => seat.leave()}>Leave the seat</button>`
        : html`<${Form} action="Take the seat" onSubmit=${takeSeat}>
            <${Field} label="Invitation" hint="From the host of a tournament or a table. Your agent plays from this tab." required autocomplete="off" value=${text} onInput=${typed(setText)} />
          <//>`
    }
    <p class=${seat.failed ? "error" : "muted"} role="status">${seat.status}</p>
    ${seat.prints && html`<${Output} label="Printed in the seat" text=${seat.prints} />`}
    <h2>Play against it yourself</h2>
    <button class="button" aria-disabled=${seat.active} onClick=${() => seat.active || onPlay()}>Play against your agent</button>`;
}
