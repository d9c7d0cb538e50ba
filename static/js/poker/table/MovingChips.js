import { useMemo, useRef } from "preact/hooks";
import { ChipStack } from "../../ui/Chips.js";
import { classes, html } from "../../ui/html.js";
import { placing } from "./layout.js";

/** @typedef {import("./layout.js").Box} Box */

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
  /** @param {string} key @param {string} look @param {number} chips @param {Box} from @param {Box} to */
  const flight = (key, look, chips, from, to) =>
    html`<div key=${key} class=${classes("placed moving-chips", look)} style=${placing(to, from)}><${ChipStack} amount=${chips} /></div>`;
  return html`<div key=${frame.frame} aria-hidden="true">
    ${collected.map(({ seat, bet }) => flight(`${seat}`, "", bet, layout.bets[seat], layout.pile))}
    ${paid.map(({ seat, won }) => flight(`${paying}.${seat}`, "payout", pot ? pot.chips / paid.length : won, layout.pile, layout.seats[seat]))}
  </div>`;
}
