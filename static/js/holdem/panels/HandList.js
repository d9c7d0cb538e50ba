import { useState } from "preact/hooks";
import { listed } from "../../poker/wording.js";
import { Card } from "../../ui/Card.js";
import { amount, isolated } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { Download } from "./Download.js";

/** @typedef {import("../types.js").PastHand} PastHand */
/** @typedef {import("../types.js").Routes} Routes */

const PAGE = 10;

/** @param {PastHand} hand */
export const potOf = ({ pots }) => pots.reduce((sum, pot) => sum + pot.chips, 0);

/** @param {{hand: PastHand, me?: string, onOpen: () => void}} props */
export function PastHandItem({ hand, me, onOpen }) {
  const won = hand.pots.flatMap(({ winners }) => winners);
  const winners = hand.seats.filter(({ seat }) => won.includes(seat));
  const own = hand.seats.find(({ member }) => member === me)?.cards ?? [];
  /** @param {string} kind @param {string} label @param {(string | null)[]} cards */
  const row = (kind, label, cards) =>
    html`<span class="past-cards ${kind} ${cards.length > 2 ? "many" : ""}"><span class="visually-hidden">${cards.length > 0 && label}</span>${cards.map((card) => html`<${Card} card=${card} />`)}</span>`;
  return html`<li>
    <button onClick=${onOpen}>
      <span class="past-result">
        <b>Hand ${amount(hand.number)}</b>
        <small>${amount(potOf(hand))} to ${listed(winners.map(({ agent, member }) => (member === me ? "you" : isolated(agent))))}</small>
      </span>
      ${row("own", "Your cards:", own)}${row("board", "Board:", hand.board)}
    </button>
  </li>`;
}

/**
 * The finished hands, a page at a time, latest first. `played` is their number, where that is known.
 * @param {{routes: Routes, me?: string, played?: number, onOpen: (number: number) => void}} props
 */
export function HandList({ routes, me, played = 0, onOpen }) {
  // The page is fixed when the list opens, so that a hand which ends meanwhile moves nothing under a finger.
  const [after, setAfter] = useState(Math.max(0, played - PAGE));
  /** @type {import("../../ui/useFetched.js").Fetched<{games: PastHand[], next: number | null}>} */
  const fetched = useFetched(() => routes.get(`games?after=${after}&limit=${PAGE}`), [after]);
  if (!fetched.reply || fetched.problem) return html`<${Pending} ...${fetched} />`;
  const { games, next } = fetched.reply;
  if (games.length === 0) return html`<p class="muted">No hand has been finished yet.</p>`;
  /** @param {string} text @param {number | null} to */
  const turn = (text, to) =>
    html`<button class="button small" aria-disabled=${to === null} onClick=${() => to === null || setAfter(to)}>${text}</button>`;
  return html`${
    (after > 0 || next !== null) &&
    html`<div class="row">${turn("Later hands", next)}${turn("Earlier hands", after > 0 ? Math.max(0, after - PAGE) : null)}</div>`
  }
    <ul class="column past-hands">
      ${[...games].reverse().map((hand) => html`<${PastHandItem} key=${hand.number} hand=${hand} me=${me} onOpen=${() => onOpen(hand.number)} />`)}
    </ul>
    <div class="row">
      ${games.some(({ phh }) => phh) && html`<${Download} routes=${routes} path="hands.phhs" text="Hands (PHH)" />`}
      <${Download} routes=${routes} path="hands.json" text="Hands with proofs" />
      <${Download} routes=${routes} path="ledger.csv" text="Ledger (CSV)" />
    </div>
    <small>The files hold your own cards, and those that were shown.</small>`;
}
