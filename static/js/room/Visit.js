import { html } from "../ui/html.js";
import { Notice } from "../ui/Notice.js";
import { Refused } from "./Refused.js";
import { Shell } from "./Shell.js";
import { useLasting } from "./useLasting.js";
import { useRoom } from "./useRoom.js";

/**
 * The room, or the reason why it cannot be shown.
 * @param {{kind: import("./types.js").Kind, code: string, identity: import("../net/identity.js").Identity}} props
 */
export function Visit({ kind, code, identity }) {
  const { connection, routes, room } = useRoom(kind, code, identity);
  const slow = useLasting(!room, 1500);
  if (connection.refusal)
    return html`<${Refused} kind=${kind} connection=${connection} routes=${routes} guest=${identity.guest} />`;
  if (room) return html`<${Shell} kind=${kind} presence=${room} />`;
  if (!slow) return null;
  return html`<${Notice}
    icon="clock" title="Connecting…"
    text="${connection.delay?.message ?? "The server has not answered yet."} This page keeps trying by itself."
  ><a class="button" href="/">Back to the lobby</a><//>`;
}
