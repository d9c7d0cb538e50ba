import { Presence } from "../../poker/agents/Presence.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";

/** Who is connected. Once play starts only the count stays, as an absent agent's seat says so itself. @param {{room: import("../types.js").Room}} props */
export function RemoteSeats({ room }) {
  const { remote, phase } = room.state.table;
  const connected = remote.filter(({ status }) => status === "connected").length;
  return html`<section class="column remote-seats">
    <header class="spread">
      <h2>Remote seats</h2>
      ${room.isHost && html`<button class="button small" onClick=${() => room.open("invitations")}><${Icon} name="invite" />Invitations</button>`}
    </header>
    <p class="muted">${connected} of ${remote.length} connected</p>
    ${phase === "waiting" && remote.map((seat) => html`<${Presence} key=${seat.seat} remote=${seat} />`)}
  </section>`;
}
