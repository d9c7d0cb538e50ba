import { useEffect, useState } from "preact/hooks";
import { holdemKind } from "../../holdem/kind.js";
import { call } from "../../net/api.js";
import { sitCommands } from "../../room/createRoom.js";
import { usualName } from "../../room/usualName.js";
import { Visit } from "../../room/Visit.js";
import { html } from "../../ui/html.js";
import { boot } from "../../ui/page.js";
import { useBackToClose } from "../../ui/useBackToClose.js";
import { Problems } from "../write/Problems.js";
import "../../../css/room.css";

/** @typedef {{kind: import("../../room/types.js").Kind, code: string, identity: import("../../net/identity.js").Identity}} Table */

/** Makes a table, and has it drawn. Resolves with an invitation to a seat there. @param {import("../types.js").VariantOption} variant @param {(table: Table) => void} draw */
async function openTable(variant, draw) {
  const options = { variant, seats: 2, auto_start: true, hints: true, turn_seconds: 120 };
  const { code, token, url } = await (await call("/api/rooms", null, { game: "holdem", options })).json();
  const holdem = holdemKind(code);
  const name = usualName();
  boot.invite = { url: null, reason: `This table is for you and your agent. Others can watch at ${url}.` };
  return new Promise((resolve, reject) => {
    let invited = false;
    /** @type {NonNullable<import("../../room/types.js").Kind["observe"]>} */
    const observe = async (connection, ...rest) => {
      holdem.observe?.(connection, ...rest);
      if (invited) return;
      invited = true;
      const { ok, error, invitation } = await connection.request("invite", { seat: 1, name: "Your agent" });
      if (ok) resolve({ code, invitation });
      else reject(error);
    };
    draw({
      kind: { ...holdem, observe },
      code,
      identity: { token, name, guest: true, commands: sitCommands(name, 0) },
    });
  });
}

/**
 * A hold'em table inside the workshop. In a tab of its own, a tablet would put the agent's tab to sleep.
 * @param {{seat: import("./useRemoteSeat.js").RemoteSeat, drafts: import("../write/useDrafts.js").Drafts, game: import("../types.js").VariantOption, close: (line?: number) => void}} props
 */
export function OwnTable({ seat, drafts, game, close }) {
  const [table, setTable] = useState(/** @type {Table | null} */ (null));
  useBackToClose(close);
  useEffect(() => {
    const { title } = document;
    seat.take(drafts, () => openTable(game, setTable));
    return () => {
      seat.leave("");
      document.title = title;
    };
  }, []);
  const lastPrint = seat.prints.trimEnd().split("\n").at(-1);
  return html`<div class="own-table">
    <nav class="row own-table-bar" aria-label="Workshop">
      <button class="button small" onClick=${() => close()}>Back to the editor</button>
      <p class=${seat.failed ? "error" : "muted"} role="status">${seat.failed || !table ? seat.status : ""}</p>
      ${!seat.failed && lastPrint && html`<code class="one-line" title=${lastPrint}>${lastPrint}</code>`}
      <${Problems} problems=${seat.problems.slice(-1)} onPick=${close} />
    </nav>
    ${table && html`<${Visit} ...${table} />`}
  </div>`;
}
