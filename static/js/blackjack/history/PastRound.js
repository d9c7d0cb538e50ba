import { Card } from "../../ui/Card.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { dealerHand, insuranceNet, total } from "../hands.js";
import { ResultBadge } from "../table/ResultBadge.js";

/** @param {{name: string, hand: import("../types.js").Hand, timedOut?: boolean}} props */
function PastHand({ name, hand, timedOut }) {
  const notes = [total(hand), hand.bet && `bet ${amount(hand.bet)}`, timedOut && "time ran out"];
  return html`<li>
    <span class="past-name"><bdi>${name}</bdi> <small class="block">${notes.filter(Boolean).join(" · ")}</small></span>
    <span class="row small-cards">${hand.cards.map((card) => html`<${Card} card=${card} />`)}</span>
    <${ResultBadge} hand=${hand} />
  </li>`;
}

/** @param {{seat: import("../types.js").Seat}} props */
function PastSeat({ seat }) {
  const { name, hands, insurance = 0, timed_out } = seat;
  const net = insuranceNet(seat);
  return html`${hands.map((hand, index) => html`<${PastHand} name=${name} hand=${hand} timedOut=${timed_out && index === hands.length - 1} />`)}
    ${
      net !== null &&
      html`<li class="past-insurance">
        <small>Insurance of ${amount(insurance)}</small> <${ResultBadge} hand=${{ result: net > 0 ? "win" : "lose", net }} />
      </li>`
    }`;
}

/** @param {{round: import("./pages.js").Round}} props */
export function PastRound({ round: { round, time, rules, dealer, seats, deck } }) {
  const when = new Date(time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return html`<div class="tile past-round">
    <h3 class="row spread">Round ${round} <small>${when} · deck ${deck}</small></h3>
    <ul>
      <${PastHand} name="Dealer" hand=${dealerHand({ rules, dealer })} />
      ${seats.map((seat) => html`<${PastSeat} seat=${seat} />`)}
    </ul>
  </div>`;
}
