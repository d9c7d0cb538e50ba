import { forcedBets, ROUNDS } from "../../poker/wording.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";

/** @param {import("../../poker/types.js").Frame} frame @param {string | undefined} title */
const factsOf = ({ seats, round, blinds }, title) => [
  seats.some(({ best }) => best.length > 0) ? "Showdown" : ROUNDS[round ?? ""],
  blinds && forcedBets(blinds),
  title,
];

/**
 * Which game this is, and how far it has got.
 * @param {{frame?: import("../../poker/types.js").Frame, title?: string, games: number, heading?: string, note?: string | false}} props
 */
export function Scoreboard({ frame, title, games, heading, note }) {
  const facts = [...(frame?.round ? factsOf(frame, title) : []), note];
  return html`<div class="scoreboard">
    <h2 class="one-line" tabindex="-1">${heading ?? html`Game ${amount(frame?.number ?? 0)} <span>of ${amount(games)}</span>`}</h2>
    <p class="one-line">${facts.filter(Boolean).join(" · ")}</p>
  </div>`;
}
