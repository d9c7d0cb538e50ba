import { Card } from "../../ui/Card.js";
import { amount, capital } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { Name } from "../../ui/Name.js";
import { SeatMark, seatColour } from "../AgentName.js";
import { brief, briefHand, chance } from "../wording.js";
import { placing } from "./layout.js";
import { potName } from "./potLabels.js";

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Frame} Frame */

/** @type {Partial<Record<string, string>>} */
const NOT_PLAYING = { folded: "Folded", out: "Out" };

/** @type {Record<string, string>} */
const SHORT_HANDS = { Pair: "Pair", Three: "Trips", Four: "Quads" };

/** A hand's name for a narrow seat: "Pair of kings" is "Pair". @param {string} hand */
const shortHand = (hand) => (hand.includes(" of ") && SHORT_HANDS[hand.split(" ")[0]]) || briefHand(hand);

/** The word beside a seat's cards, and its kind. @param {Seat} seat @param {Frame} frame @returns {string[]} */
function tagOf(seat, frame) {
  if (seat.won > 0) return [`+${brief(seat.won)}`, "wins"];
  if (seat.best.length > 0) return ["Wins", "wins"];
  if (seat.seat === frame.active) return ["To act", "acting"];
  if (seat.fault) return ["Fault", "all-in"];
  if (seat.move === "fold") return ["Fold", "fold"];
  if (seat.status === "all_in") return [frame.event === "payout" ? "Lost" : "All in", "all-in"];
  if (!seat.move) return [];
  if (seat.move.endsWith("blind")) return ["Blind", "fold"];
  return [capital(seat.move), ["bet", "raise"].includes(seat.move) ? "raise" : "stay"];
}

/**
 * A seat's chance, and the pot that it is for. With side pots that is the last one that the seat can win: there it has
 * the fewest opponents, and so its best chance.
 * @param {Seat} seat @param {Frame} frame
 */
function chanceOf(seat, { pots, seats }) {
  if (seat.chance === null) return null;
  const index = pots.filter((pot) => pot.chances && pot.seats.includes(seat.seat)).length - 1;
  const shares = pots[index]?.chances ?? seats.map((each) => each.chance ?? 0);
  const share = pots[index]?.chances?.[pots[index].seats.indexOf(seat.seat)] ?? seat.chance;
  const pot = pots.length > 0 && potName(Math.max(0, index), pots.length);
  return { share, pot, favourite: share >= Math.max(...shares) };
}

/**
 * `timer` takes the tag's place while the seat is to act.
 * @param {{seat: Seat, frame: Frame, layout: import("./layout.js").Layout, showdown: boolean, own: boolean,
 *   note?: string, timer?: import("preact").ComponentChild}} props
 */
export function Seat({ seat, frame, layout, showdown, own, note, timer }) {
  const box = layout.seats[seat.seat];
  const [tag, kind] = tagOf(seat, frame);
  const notPlaying = NOT_PLAYING[seat.status];
  const odds = showdown || frame.event === "payout" ? null : chanceOf(seat, frame);
  const hand = seat.hand && (layout.narrow ? shortHand : briefHand)(seat.hand);
  const remark = note ?? (seat.retired ? "Retired" : undefined);
  const hasButton = seat.seat === frame.button;
  const look = classes(
    "placed poker-seat",
    own && "own",
    notPlaying && "not-playing",
    seat.cards.some(Boolean) ? "face-up" : "face-down",
    remark && "remarked",
    kind && `is-${kind}`,
  );
  const style = { ...placing(box), "--colour": seatColour(seat.seat), "--dealer": `${-box.x}em ${-box.y}em` };
  return html`<li class=${look} style=${style} data-seat=${seat.seat}>
    <div class="plate">
      <span class="agent-name" title=${seat.agent}>
        <${SeatMark} seat=${seat.seat} /><${Name} name=${seat.agent} />
        ${own && html`<span class="visually-hidden">(you)</span>`}
      </span>
      <span class="one-line plate-hand" title=${seat.hand}>${remark ?? hand ?? notPlaying}</span>
      <b class="plate-chips">
        ${hasButton && !layout.buttons[seat.seat] && html`<span class="disc dealer-button" aria-hidden="true" />`}
        ${brief(seat.chips)}<span class="visually-hidden">${" chips"}</span>
      </b>
      ${hasButton && html`<span class="visually-hidden">Has the button</span>`}
      <span class="plate-odds" style=${{ scale: `${odds?.share ?? 0} 1` }} />
    </div>
    <div class="hole">
      ${seat.cards.map((card, index) => {
        const lit = card !== null && seat.best.includes(card);
        return html`<${Card} key="${frame.number}.${index}" card=${card} lit=${lit} dim=${Boolean(notPlaying) || (showdown && !lit)} />`;
      })}
    </div>
    <div class="seat-status">
      ${
        kind === "acting" && timer
          ? html`<span class="seat-timer"><span class="visually-hidden">To act</span>${timer}</span>`
          : tag &&
            html`<span key=${tag} class=${classes("seat-tag", tag.length > 6 && "long", !odds && "alone")}>
              ${seat.won > 0 && html`<span class="visually-hidden">Wins </span>`}${tag}
            </span>`
      }
      ${
        odds &&
        html`<b class=${classes("seat-chance", odds.favourite && "favourite", odds.pot && "of-pot")}>
          ${odds.pot && html`<span>${odds.pot}<span class="visually-hidden">${" pot: "}</span></span>`}
          ${chance(odds.share)}<span class="visually-hidden">${" to win"}</span>
        </b>`
      }
      ${seat.bet > 0 && html`<span class="visually-hidden">${amount(seat.bet)} in this round</span>`}
    </div>
  </li>`;
}
