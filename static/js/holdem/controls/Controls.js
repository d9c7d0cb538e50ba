import { useState } from "preact/hooks";
import { useKeptFocus } from "../../seats/useKeptFocus.js";
import { html } from "../../ui/html.js";
import { toast } from "../../ui/toast.js";
import { Lines } from "../Lines.js";
import { stillBetting } from "../seats.js";
import { EarlyChoices } from "./EarlyChoices.js";
import { Moves } from "./Moves.js";
import { OtherActions, Preparations } from "./OtherActions.js";
import { Status } from "./Status.js";
import { useEarlyChoice } from "./useEarlyChoice.js";

const RECENT_LINES = 6;

/**
 * Everything under the table. Its height never changes, so the table does not jump.
 * @param {{room: import("../types.js").Room, mine?: import("../types.js").Seat,
 *   hand: import("./useOwnHand.js").OwnHand | null, lines: import("../commentary.js").Line[]}} props
 */
export function Controls({ room, mine, hand, lines }) {
  const { table } = room.state;
  const { turn, legal } = table;
  const [answered, setAnswered] = useState(/** @type {string | null} */ (null));
  /** @param {import("../types.js").Move} move */
  const play = async (move) => {
    setAnswered(turn);
    const { error } = await room.request("move", { turn, ...move });
    if (!error) return;
    setAnswered(null);
    toast(error.message);
  };
  const early = useEarlyChoice(room, mine, play);
  const recent = html`<${Lines} lines=${lines.slice(-RECENT_LINES)} />`;
  const betting = mine && stillBetting(table, mine);
  const stopped =
    table.phase === "waiting" || (!mine && (table.paused || table.clock?.on_break) && table.phase === "done");

  let body;
  if (betting && legal && table.active === mine.seat) {
    const locked = answered === turn || !room.online;
    body = html`<${Moves} key=${turn} table=${table} legal=${legal} mine=${mine} locked=${locked} play=${play}>${recent}<//>`;
  } else {
    body = html`<div class="controls-upper">
        ${stopped ? html`<${Preparations} room=${room} seated=${Boolean(mine)} />` : recent}
      </div>
      ${
        betting && !mine.sitting_out
          ? html`<${EarlyChoices} table=${table} mine=${mine} early=${early} />`
          : html`<${OtherActions} room=${room} mine=${mine} />`
      }`;
  }
  return html`<section class="controls" aria-label="Your controls" ...${useKeptFocus()}>
    <${Status} table=${table} me=${room.me} mine=${mine} hand=${hand} />${body}
  </section>`;
}
