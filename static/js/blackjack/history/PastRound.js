import { Card } from "../../ui/Card.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { total } from "../hands.js";
import { ResultBadge } from "../table/ResultBadge.js";

/** @param {{name: string, hand: import("../types.js").Hand, insurance?: number}} props */
function PastHand({ name, hand, insurance }) {
  const notes = [total(hand), hand.bet && `bet ${amount(hand.bet)}`, insurance && `insured ${amount(insurance)}`];
  return html`<li>
    <span class="past-name"><bdi>${name}</bdi> <small>${notes.filter(Boolean).join(" · ")}</small></span>
    <span class="small-cards">${hand.cards.map((card) => html`<${Card} card=${card} />`)}</span>
    <${ResultBadge} hand=${hand} />
  </li>`;
}

/** @param {{round: import("./pages.js").Round}} props */
export function PastRound({ round: { round, time, dealer, seats, deck } }) {
  const when = new Date(time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return html`<div class="past-round">
    <h3>Round ${round} <small>${when} · deck ${deck}</small></h3>
    <ul>
      <${PastHand} name="Dealer" hand=${dealer} />
      ${seats.flatMap(({ name, hands, insurance }) =>
        hands.map((hand, index) => html`<${PastHand} name=${name} hand=${hand} insurance=${index ? 0 : insurance} />`),
      )}
    </ul>
  </div>`;
}
