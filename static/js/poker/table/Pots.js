import { ChipStack } from "../../ui/Chips.js";
import { amount } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { SeatMark } from "../AgentName.js";
import { brief, briefHand, chance, listed } from "../wording.js";
import { placing } from "./layout.js";
import { potLabels, potName } from "./potLabels.js";

/** @typedef {import("./types.js").Frame} Frame */

const SMALLEST_TEXT_PX = 11;

/** @param {Frame} frame @param {number | null} paying */
function outcome({ seats, pots }, paying) {
  const winners = seats.filter(({ best }) => best.length > 0);
  if (winners.length === 0) return "All others fold";
  const hand = briefHand(winners[0].hand ?? "");
  if (paying !== null) return `${potName(paying, pots.length)}: ${hand}`;
  if (winners.length === 1) return hand;
  const split = pots.every((pot) => winners.every(({ seat }) => pot.winners?.includes(seat)));
  return split ? `Split: ${hand}` : `${pots.length} pots, ${winners.length} winners`;
}

/** A pot in words, for a screen reader. @param {import("./types.js").Pot} pot @param {Frame} frame */
function description({ chips, seats, chances, winners }, frame) {
  /** @param {number} number */
  const name = (number) => frame.seats.find(({ seat }) => seat === number)?.agent ?? `seat ${number + 1}`;
  if (winners?.length) return `${amount(chips)}, won by ${listed(winners.map(name))}`;
  const players = seats.map((seat, index) => name(seat) + (chances ? ` (${chance(chances[index])})` : ""));
  return `${amount(chips)} for ${listed(players)}`;
}

/** Each pot, with the marks of the seats that can win it or have won it. @param {{frame: Frame, layout: import("./layout.js").Layout, paying: number | null}} props */
function SidePots({ frame, layout: { pots: box, unit, zoom }, paying }) {
  const { labels, chances, size } = potLabels(frame.pots, box, SMALLEST_TEXT_PX / (unit * zoom));
  return html`<div class="placed side-pots" style=${placing(box)}>
    <ul aria-hidden="true" style=${{ fontSize: `${size}em` }}>
      ${labels.map(
        (pot) => html`<li class=${classes(pot.index === paying && "paying")}>
          ${pot.name} <b>${brief(pot.chips)}</b>
          ${pot.seats.map(
            (seat, index) =>
              (!pot.winners?.length || pot.winners.includes(seat)) &&
              html`<span><${SeatMark} seat=${seat} />${chances && pot.chances && chance(pot.chances[index])}</span>`,
          )}
        </li>`,
      )}
    </ul>
    <ol class="visually-hidden" aria-label="Pots">
      ${frame.pots.map((pot, index) => html`<li>${potName(index, frame.pots.length)} ${description(pot, frame)}</li>`)}
    </ol>
  </div>`;
}

/**
 * The pot or the pots, above the board, and the outcome below it.
 * @param {{frame: Frame, layout: import("./layout.js").Layout, paying: number | null}} props
 */
export function Pots({ frame, layout, paying }) {
  const divided = frame.pots.length > 0;
  const betting = frame.seats.some(({ bet }) => bet > 0);
  const paid = frame.event === "payout";
  const text = paid && outcome(frame, paying);
  return html`${divided && html`<${SidePots} frame=${frame} layout=${layout} paying=${paying} />`}
    <div class="placed oval-pot" style=${placing(divided ? layout.outcome : layout.pots)}>
      ${
        text
          ? html`<p key=${text} class=${classes("outcome", text.length > 16 && "long")}>${text}</p>`
          : html`<p class=${classes(divided && betting && "visually-hidden")}>
              ${frame.pot > 0 && html`<${ChipStack} amount=${frame.pot} />`}<span>${frame.blinds ? "Pot" : "Pile"}</span> <b>${brief(frame.pot)}</b>
            </p>`
      }
    </div>
    ${!divided && !betting && html`<div class="placed oval-logo" aria-hidden="true" style=${placing(layout.outcome)} />`}`;
}
