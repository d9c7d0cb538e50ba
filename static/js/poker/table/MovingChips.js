import { useMemo, useRef } from "preact/hooks";
import { ChipStack } from "../../ui/Chips.js";
import { html } from "../../ui/html.js";
import { placing } from "./layout.js";

/**
 * Chips on the move between two frames: a round's bets to the pot, and the pot to its winners.
 * @param {{frame: import("./types.js").Frame, layout: import("./layout.js").Layout, paying: number | null}} props
 */
export function MovingChips({ frame, layout, paying }) {
  const latest = useRef(frame);
  const before = useMemo(() => latest.current, [frame.number, frame.frame]);
  latest.current = frame;
  if (before.number !== frame.number || before.frame >= frame.frame) return null;
  const betting = frame.seats.filter(({ bet }) => bet > 0).map(({ seat }) => seat);
  const collected = before.seats.filter(({ seat, bet }) => bet > 0 && !betting.includes(seat));
  const pot = paying === null ? null : frame.pots[paying];
  const paid = frame.seats.filter(({ seat, won }) => won > 0 && (!pot || pot.winners?.includes(seat)));
  return html`<div key=${frame.frame} aria-hidden="true">
    ${collected.map(
      ({
        seat,
        bet,
      }) => html`<div key=${seat} class="placed moving-chips" style=${placing(layout.pile, layout.bets[seat])}>
        <${ChipStack} amount=${bet} />
      </div>`,
    )}
    ${paid.map(
      ({
        seat,
        won,
      }) => html`<div key="${paying}.${seat}" class="placed moving-chips payout" style=${placing(layout.seats[seat], layout.pile)}>
        <${ChipStack} amount=${pot ? pot.chips / paid.length : won} />
      </div>`,
    )}
  </div>`;
}
