import { Card } from "../../ui/Card.js";
import { amount, capital } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { AgentName, seatColour } from "../AgentName.js";
import { brief, briefHand, chance } from "../wording.js";
import { placing } from "./layout.js";

/** @typedef {import("../types.js").Seat} Seat */
/** @typedef {import("../types.js").Frame} Frame */

/** @type {Partial<Record<Seat["status"], string>>} */
const GONE = { folded: "Folded", out: "Out" };

/** The word beside a seat's cards, and its kind. @param {Seat} seat @param {Frame} frame @returns {string[]} */
function tagOf(seat, frame) {
  if (seat.won > 0) return [`+${brief(seat.won)}`, "wins"];
  if (seat.best.length > 0) return ["Wins", "wins"];
  if (seat.seat === frame.active) return ["To act", "acting"];
  if (seat.fault) return ["Fault", "all-in"];
  if (seat.move === "fold") return ["Fold", "fold"];
  if (seat.status === "all_in") return [frame.event === "payout" ? "Out" : "All in", "all-in"];
  if (!seat.move) return [];
  if (seat.move.endsWith("blind")) return ["Blind", "fold"];
  return [capital(seat.move), ["bet", "raise"].includes(seat.move) ? "raise" : "stay"];
}

/** @param {{seat: Seat, frame: Frame, box: import("./layout.js").Box, showdown: boolean, note?: string}} props */
export function Seat({ seat, frame, box, showdown, note }) {
  const [tag, kind] = tagOf(seat, frame);
  const gone = GONE[seat.status];
  const settled = showdown || frame.event === "payout";
  const favourite = frame.seats.every((other) => (other.chance ?? 0) <= (seat.chance ?? 0));
  const style = { ...placing(box), "--colour": seatColour(seat.seat), "--dealer": `${-box.x}em ${-box.y}em` };
  return html`<li class=${classes("placed poker-seat tv-seat", gone && "gone", kind && `is-${kind}`)} style=${style}>
    <div class="plate">
      <${AgentName} seat=${seat.seat} agent=${seat.agent} />
      <span class="plate-hand" title=${seat.hand}>${note ?? (seat.hand ? briefHand(seat.hand) : gone)}</span>
      <b class="plate-chips">${brief(seat.chips)}<span class="visually-hidden">${" chips"}</span></b>
      ${seat.seat === frame.button && html`<span class="visually-hidden">Has the button</span>`}
      <span class="plate-odds" style=${{ scale: `${settled ? 0 : (seat.chance ?? 0)} 1` }} />
    </div>
    <div class="hole">
      ${seat.cards.map((card, index) => {
        const lit = card !== null && seat.best.includes(card);
        return html`<${Card} key="${frame.number}.${index}" card=${card} lit=${lit} dim=${Boolean(gone) || (showdown && !lit)} />`;
      })}
    </div>
    <div class="seat-status">
      ${tag && html`<span key=${tag} class="seat-tag">${seat.won > 0 && html`<span class="visually-hidden">Wins </span>`}${tag}</span>`}
      ${
        seat.chance !== null &&
        !settled &&
        html`<b class=${classes("seat-chance", favourite && "favourite")}>
          ${chance(seat.chance)}<span class="visually-hidden">${" to win"}</span>
        </b>`
      }
      ${seat.bet > 0 && html`<span class="visually-hidden">${amount(seat.bet)} in this round</span>`}
    </div>
  </li>`;
}
