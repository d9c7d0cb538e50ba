import { useRef } from "preact/hooks";
import { SitDown } from "../../seats/SitDown.js";
import { useKeptFocus } from "../../seats/useKeptFocus.js";
import { classes, html } from "../../ui/html.js";
import { CoachButton } from "../coach/CoachButton.js";
import { useAdvice } from "../coach/useAdvice.js";
import { betweenRounds, isIn, SEATS, seatOf } from "../hands.js";
import { Betting } from "./Betting.js";
import { Moves } from "./Moves.js";
import { Ready } from "./Ready.js";
import { Status } from "./Status.js";

/** @typedef {{room: import("../types.js").Room, table: import("../types.js").Table}} Props */

const DOUBLE_CLICK_MS = 400;

/** The host's way past those who are slow to say that they are in. @param {Props} props */
function DealNow({ room, table }) {
  const players = table.seats.filter((seat) => table.rules === "classic" || isIn(seat));
  const awaited = table.seats.some((seat) => seat.member !== room.me && !isIn(seat));
  if (!room.isHost || !betweenRounds(table) || players.length === 0 || !awaited) return null;
  return html`<button class="button small" onClick=${() => room.send("deal")}>Start</button>`;
}

/** What is happening, and everything that the viewer can do about it. @param {Props} props */
export function Controls({ room, table }) {
  const mine = seatOf(table, room.me);
  const { advice, ask } = useAdvice(room, table, mine);
  const focus = useKeptFocus();
  const lastClick = useRef(0);
  // On a quick network the first click is answered before the second lands, which would then be a move of its own.
  /** @param {MouseEvent} event */
  const dropDoubleClick = (event) => {
    const repeated = event.detail > 1 && event.timeStamp - lastClick.current < DOUBLE_CLICK_MS;
    if (!repeated || /** @type {Element} */ (event.target).closest(".rack, input")) lastClick.current = event.timeStamp;
    else {
      event.stopPropagation();
      event.preventDefault();
    }
  };
  // The server gives away the seat of someone who has long been gone.
  const full = table.seats.filter(({ connected }) => connected).length >= SEATS;
  const NextRound = table.rules === "casino" ? Betting : Ready;
  const Buttons = mine ? (betweenRounds(table) ? NextRound : Moves) : SitDown;
  return html`<section
    class=${classes("controls", !mine && "watching", mine?.moves.length && "my-turn")} aria-label="Your controls" ...${focus}
    onClickCapture=${dropDoubleClick}
  >
    <div class="controls-top">
      <${Status} room=${room} table=${table} mine=${mine} advice=${advice} />
      <div class="controls-tools">
        <${DealNow} room=${room} table=${table} />
        ${mine && table.options.coach && html`<${CoachButton} room=${room} mine=${mine} ask=${ask} />`}
      </div>
    </div>
    <${Buttons} room=${room} table=${table} mine=${mine} advice=${advice} full=${full} />
  </section>`;
}
