import { ChipStack } from "../../ui/Chips.js";
import { classes, html } from "../../ui/html.js";
import { total } from "../hands.js";
import { DealtCard } from "./DealtCard.js";
import { ResultBadge } from "./ResultBadge.js";

const SMALL_CARD = 52;
const FAN_DEGREES = 8;

/**
 * Cards in a fan that closes up to stay within its space, with their total, bet and result.
 * @param {{hand: import("../types.js").Hand, fit: ReturnType<typeof import("./layout.js").fitHands>, label?: string,
 *   active?: boolean, split?: boolean, children?: import("preact").ComponentChildren}} props
 */
export function Hand({ hand, fit, label, active, split = false, children }) {
  const { cards, points, bet, net, result } = hand;
  const roomy = fit.card * (fit.card < SMALL_CARD ? 0.85 : 0.62);
  const step = Math.min(label ? roomy : fit.card * 1.06, (fit.across - fit.card) / (cards.length - 1 || 1));
  const first = -(fit.card + step * (cards.length - 1)) / 2;
  const turn = label && fit.card >= SMALL_CARD ? FAN_DEGREES / Math.max(2, cards.length - 1) : 0;
  const look = classes("hand", active && "active", `tags-${fit.tags}`, `detail-${fit.detail}`, result);
  const style = { "--card": `${fit.card}px`, "--across": `${fit.across}px` };
  const brief = fit.detail < 2 ? result || !hand.soft || hand.natural : fit.detail < 3 && hand.natural && result;
  const stake = (bet ?? 0) + Math.max(0, net ?? 0);
  return html`<div class=${look} style=${style} role=${label && "group"} aria-label=${label} aria-current=${active || undefined}>
    <div class="fan">
      ${cards.map(
        (card, index) => html`<${DealtCard}
          key=${label ? `${index} ${card}` : index} card=${card} left=${first + step * index}
          tilt=${turn * (index - (cards.length - 1) / 2)} moved=${split && index === 0}
        />`,
      )}
    </div>
    <div class="hand-tags">
      ${children}
      ${points > 0 && html`<span class=${classes("total", points > 21 && "bust", hand.natural && "natural")}>${brief ? (hand.natural ? "BJ" : points) : total(hand)}</span>`}
      ${stake > 0 && html`<span class="stake" key=${stake}><span class="visually-hidden">Chips: </span><${ChipStack} amount=${stake} /></span>`}
      ${result && html`<${ResultBadge} hand=${hand} />`}
    </div>
  </div>`;
}
