import { useState } from "preact/hooks";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { useKeys } from "../../ui/keys.js";
import { nearestLegal, typedAmount } from "./amounts.js";
import { BarButton } from "./BarButton.js";
import { RaiseAmount } from "./RaiseAmount.js";

/**
 * The moves of one turn. Children fill the room that a raise does not need.
 * @param {{table: import("../types.js").Table, legal: import("../types.js").Legal, mine: import("../types.js").Seat,
 *   locked: boolean, play: (move: import("../types.js").Move) => void, children: import("preact").ComponentChildren}} props
 */
export function Moves({ table, legal, mine, locked, play, children }) {
  const [text, setText] = useState(String(legal.min_raise));
  const [asking, setAsking] = useState(false);
  const { to_call, min_raise, max_raise } = legal;
  const to = typedAmount(text);
  const allowed = to === nearestLegal(to, legal);
  const callsAllIn = table.variant.can_raise && to_call >= mine.chips;
  const stay = () => play({ move: "stay" });
  const raise = () => play({ move: "raise", to });
  const fold = () => (to_call === 0 && !asking ? setAsking(true) : play({ move: "fold" }));
  useKeys(asking ? { Escape: () => setAsking(false) } : {});

  const opening = table.seats.every(({ bet }) => bet === 0);
  const allIn = to === mine.bet + mine.chips;
  const raiseText = allIn ? "All in" : opening ? "Bet" : "Raise to";
  const stayText = table.variant.can_raise ? (to_call ? "Call" : "Check") : "Stay";
  let upper = children;
  if (asking) {
    upper = html`<p class="spread fold-question" role="alert">
      <span>You can check for free. Fold anyway?</span>
      <button class="button small" onClick=${() => setAsking(false)}>Cancel</button>
    </p>`;
  } else if (min_raise < max_raise) {
    upper = html`<${RaiseAmount} table=${table} legal=${legal} mine=${mine} text=${text} onChange=${setText} onEnter=${raise} />`;
  }
  return html`<div class="controls-upper">${upper}</div>
    <div class="controls-bar" role="group" aria-label="Your move">
      <${BarButton} place="left" look="fold" text=${asking ? "Yes, fold" : "Fold"} shortcut="F" meaning=${asking} off=${locked} onPress=${fold} />
      ${
        callsAllIn
          ? html`<${BarButton} place="right" look="all-in" text="Call all in" chips=${to_call} shortcut="A" meaning="all in" main off=${locked} onPress=${stay} />`
          : html`<${BarButton} place="middle" look="stay" text=${stayText} chips=${to_call || undefined} shortcut="C" meaning="stay" main off=${locked} onPress=${stay} />`
      }
      ${
        min_raise > 0 &&
        html`<${BarButton}
          place="right" look=${allIn ? "all-in" : "primary"} chips=${allowed ? to : undefined}
          text=${allowed ? raiseText : `${amount(min_raise)} to ${amount(max_raise)}`}
          shortcut="R" meaning="raise" off=${locked} onPress=${() => (allowed ? raise() : setText(String(nearestLegal(to || 0, legal))))}
        />`
      }
    </div>`;
}
