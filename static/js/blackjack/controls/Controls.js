import { SitDown } from "../../seats/SitDown.js";
import { useKeptFocus } from "../../seats/useKeptFocus.js";
import { ActionButton } from "../../ui/ActionButton.js";
import { classes, html } from "../../ui/html.js";
import { CoachButton } from "../coach/CoachButton.js";
import { useAdvice } from "../coach/useAdvice.js";
import { awaited, betweenRounds, isIn, SEATS, seatOf } from "../hands.js";
import { Betting } from "./Betting.js";
import { Moves } from "./Moves.js";
import { Ready } from "./Ready.js";
import { Status } from "./Status.js";
import "../../../css/seats/action.css";

/**
 * @typedef {object} Props
 * @property {import("../types.js").Room} room
 * @property {import("../types.js").Table} table
 * @property {boolean} late The last result is still on show, but the next round has been dealt.
 * @property {import("../types.js").Room["send"]} playOn Sends a command that asks for the next round.
 */

/** Whether the viewer may start the round without waiting for someone. @param {Props} props */
function mayStart({ room, table, late }) {
  const slow = awaited(table).some(({ member }) => member !== room.me);
  return (
    room.may("deal") && !late && betweenRounds(table) && slow && (table.rules === "classic" || table.seats.some(isIn))
  );
}

/** What is happening, and everything that the viewer can do about it. @param {Props} props */
export function Controls(props) {
  const { room, table, playOn } = props;
  const mine = seatOf(table, room.me);
  const { advice, ask } = useAdvice(room, table, mine);
  const focus = useKeptFocus();
  const start = mayStart(props);
  // The server gives away the seat of someone who has long been gone.
  const full = table.seats.filter(({ connected }) => connected).length >= SEATS;
  const NextRound = table.rules === "casino" ? Betting : Ready;
  const Buttons = mine ? (betweenRounds(table) ? NextRound : Moves) : SitDown;
  const look = classes("controls", !mine && "watching", mine?.moves.length && "my-turn", start && "with-start");
  return html`<section class=${look} aria-label="Your controls" ...${focus}>
    <div class="controls-top">
      <${Status} room=${room} table=${table} mine=${mine} advice=${advice} />
      <div class="controls-tools">
        ${mine && table.options.coach && html`<${CoachButton} room=${room} mine=${mine} ask=${ask} />`}
        ${start && html`<${ActionButton} class="small" onPress=${() => playOn("deal")}>Start<//>`}
      </div>
    </div>
    <${Buttons} ...${props} mine=${mine} advice=${advice} full=${full} />
  </section>`;
}
