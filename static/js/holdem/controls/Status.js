import { brief, chance } from "../../poker/wording.js";
import { ordinal, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { freeSeats, outOfChips, priceFor, requestOf, stillBetting, waitsFor } from "../seats.js";
import { winnersInWords } from "../table/Results.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../types.js").Seat} Seat */
/** @typedef {import("./useOwnHand.js").OwnHand} OwnHand */

/** Where the reader stands, when there is no hand of theirs to name. @param {Table} table @param {string} me @param {Seat} [mine] */
function situation(table, me, mine) {
  const own = table.standings.find(({ member, out_after }) => member === me && out_after !== null);
  const place = own && `You finished ${ordinal(own.rank)}`;
  if (table.phase === "over") {
    if (table.standings.some(({ member, rank }) => member === me && rank === 1)) return "You win the tournament!";
    return [place, winnersInWords(table.standings)].filter(Boolean).join(". ");
  }
  const request = requestOf(table, me);
  if (request && !request.approved) return "Waiting for the host to agree";
  if (request) return `You are ${ordinal(table.requests.indexOf(request) + 1)} in line for a seat`;
  if (place) return table.takes_entries ? "You are out, and can enter again" : place;
  if (!mine && !table.takes_entries) return "Watching. The tournament has begun";
  if (!mine) return freeSeats(table) > 0 ? "You are watching" : "The table is full";
  if (mine.rebuying) return "Your chips come next hand";
  if (outOfChips(table, mine)) return "You are out of chips";
  if (mine.sitting_out) return table.options.format === "cash" ? "You are sitting out" : "Sitting out, paying blinds";
  if (mine.waiting) return mine.moved ? "You wait: you changed seats" : "You wait: missed the big blind";
  if (table.phase === "playing")
    return { folded: "You folded", out: "You play next hand", in: "", all_in: "" }[mine.status];
  if (table.paused) return "The table is paused";
  return waitsFor(table)?.[0] ?? (table.phase === "waiting" ? "You are seated" : "The next hand is coming");
}

/** @param {{hand: OwnHand | null}} props */
function Odds({ hand }) {
  const { equity, opponents = 0, pot_odds } = hand ?? {};
  return html`<p class="odds">
    ${equity !== undefined && html`<span>Equity <b>${chance(equity)}</b> vs ${plural(opponents, "random hand")}</span>`}
    ${pot_odds ? html`<span>Call needs <b>${chance(pot_odds)}</b></span>` : null}
  </p>`;
}

/** Whose turn it is, the reader's hand, the price and the pot. @param {{table: Table, me: string, mine?: Seat, hand: OwnHand | null}} props */
export function Status({ table, me, mine, hand }) {
  const myTurn = mine !== undefined && table.active === mine.seat;
  const price = mine && stillBetting(table, mine) ? priceFor(table, mine) : 0;
  const playing = table.phase === "playing";
  const named = playing && !mine?.sitting_out && hand?.hand;
  return html`<div class="status">
    <p class="status-line">
      ${myTurn && html`<strong class="turn-sign">${table.in_bank ? "Time bank" : "Your turn"}</strong>`}
      <span class="one-line status-text">${named || situation(table, me, mine)}</span>
      ${
        playing &&
        html`<span class="prices">
          ${price > 0 && html`<span class="price">To call <b>${brief(price)}</b></span>`}
          <span>${table.variant.can_raise ? "Pot" : "Pile"} <b>${brief(table.pot)}</b></span>
        </span>`
      }
    </p>
    ${table.options.hints && mine && html`<${Odds} hand=${hand} />`}
  </div>`;
}
