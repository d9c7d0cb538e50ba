import { brief, ROUNDS, VARIANTS } from "../../poker/wording.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";

/** @param {NonNullable<import("../../poker/types.js").Frame["blinds"]>} blinds */
const stakes = ({ small, big, ante }) => `Blinds ${brief(small)}/${brief(big)}${ante ? `, ante ${brief(ante)}` : ""}`;

/** @param {import("../../poker/types.js").Frame} frame */
const factsOf = ({ seats, round, blinds }) => [
  seats.some(({ best }) => best.length > 0) ? "Showdown" : ROUNDS[round ?? ""],
  blinds ? stakes(blinds) : VARIANTS["one-chip"],
];

/**
 * Which game this is, and how far it has got.
 * @param {{frame?: import("../../poker/types.js").Frame, games: number, heading?: string, note?: string | false}} props
 */
export function Scoreboard({ frame, games, heading, note }) {
  const facts = [...(frame?.round ? factsOf(frame) : []), note];
  return html`<div class="scoreboard">
    <h2 tabindex="-1">${heading ?? html`Game ${amount(frame?.number ?? 0)} <span>of ${amount(games)}</span>`}</h2>
    <p>${facts.filter(Boolean).join(" · ")}</p>
  </div>`;
}
