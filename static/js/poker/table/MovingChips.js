import { useMemo, useRef } from "preact/hooks";
import { ChipStack } from "../../ui/Chips.js";
import { html } from "../../ui/html.js";
import { placing } from "./layout.js";

/**
 * Chips on the move between two frames: a round's bets to the pot, and the pot to its winners.
 * @param {{frame: import("../types.js").Frame, layout: import("./layout.js").Layout}} props
 */
export function MovingChips({ frame, layout }) {
  const latest = useRef(frame);
  const before = useMemo(() => latest.current, [frame.number, frame.frame]);
  latest.current = frame;
  if (before.number !== frame.number || before.frame >= frame.frame) return null;
  const swept = before.seats.filter(({ seat, bet }) => bet > 0 && frame.seats[seat].bet === 0);
  const paid = frame.seats.filter(({ won }) => won > 0);
  return html`<div key=${frame.frame} aria-hidden="true">
    ${swept.map(
      ({ seat, bet }) =>
        html`<div class="placed moving-chips" style=${placing(layout.pile, layout.bets[seat])}><${ChipStack} amount=${bet} /></div>`,
    )}
    ${paid.map(
      ({ seat, won }) =>
        html`<div class="placed moving-chips payout" style=${placing(layout.seats[seat], layout.pile)}><${ChipStack} amount=${won} /></div>`,
    )}
  </div>`;
}
