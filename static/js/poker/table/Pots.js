import { ChipStack } from "../../ui/Chips.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { brief, briefHand, listed } from "../wording.js";
import { placing } from "./layout.js";

const MOST_POTS = 4;

/** The main pot and the side pots. The last label takes all that there is no room for. @param {import("../types.js").Frame} frame */
function labels({ pots, seats }) {
  const all = pots.map((pot, index) => ({
    name: index ? "Side" : "Main",
    chips: pot.chips,
    detail: `${amount(pot.chips)} for ${listed(pot.seats.map((seat) => seats[seat].agent))}`,
  }));
  if (all.length <= MOST_POTS) return all;
  const rest = all.splice(MOST_POTS - 1);
  const chips = rest.reduce((sum, pot) => sum + pot.chips, 0);
  return [...all, { name: `${rest.length} more`, chips, detail: rest.map((pot) => pot.detail).join("; ") }];
}

/** @param {import("../types.js").Frame} frame */
function outcome({ seats }) {
  const hands = new Set(seats.filter((seat) => seat.best.length > 0).map((seat) => briefHand(seat.hand ?? "")));
  return hands.size === 0 ? "All others fold" : hands.size === 1 ? [...hands][0] : "Pots shared";
}

/** @param {{frame: import("../types.js").Frame, layout: import("./layout.js").Layout}} props */
export function Pots({ frame, layout }) {
  return html`<div class="placed oval-pot" style=${placing(layout.pot)}>
      ${
        frame.event === "payout"
          ? html`<p class="outcome">${outcome(frame)}</p>`
          : html`<p>${frame.pot > 0 && html`<${ChipStack} amount=${frame.pot} />`}<span>${frame.blinds ? "Pot" : "Pile"}</span> <b>${brief(frame.pot)}</b></p>`
      }
    </div>
    ${frame.pots.length === 0 && html`<div class="placed oval-logo" aria-hidden="true" style=${placing(layout.sidePots)} />`}
    ${
      frame.pots.length > 0 &&
      html`<ul class="placed side-pots" aria-label="Pots" style=${placing(layout.sidePots)}>
        ${labels(frame).map(
          ({ name, chips, detail }) => html`<li title=${detail}>
            ${name} <b aria-hidden="true">${brief(chips)}</b><span class="visually-hidden">${detail}</span>
          </li>`,
        )}
      </ul>`
    }`;
}
