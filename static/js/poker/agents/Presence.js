import { html } from "../../ui/html.js";
import { AgentName } from "../AgentName.js";

export const PRESENCE = { uninvited: "Not invited", away: "Offline", connected: "Connected", stalled: "Too slow" };
const LOOKS = { uninvited: "", away: "lose", connected: "win", stalled: "gold" };

/** @param {{remote: import("../types.js").RemoteSeat}} props */
export function Presence({ remote }) {
  return html`<div class="spread presence">
    <${AgentName} seat=${remote.seat} agent=${remote.agent} />
    <span class="badge ${LOOKS[remote.status]}">${PRESENCE[remote.status]}</span>
  </div>`;
}
