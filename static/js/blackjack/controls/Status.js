import { useEffect } from "preact/hooks";
import { Countdown } from "../../seats/Countdown.js";
import { announce } from "../../ui/announce.js";
import { amount, capital, percent } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { headline, mistakeText } from "../commentary.js";
import { betweenRounds, isIn, outcome, SEATS, total } from "../hands.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../types.js").Seat} Seat */

const READY_SECONDS = 10;

/** The coach's word on the round just played. @param {Table} table @param {Seat | undefined} mine */
function review(table, mine) {
  if (table.phase !== "done" || mine?.coach?.round !== table.round) return "";
  const [worst] = [...mine.coach.mistakes].sort((a, b) => b.cost - a.cost);
  return worst ? mistakeText(worst, table.rules === "casino") : "Coach: no mistakes";
}

/** @param {Table} table */
function watching({ seats }) {
  if (seats.length === 0) return "Take a seat, then invite your friends";
  const lapsing = seats.length === SEATS && seats.some(({ connected }) => !connected);
  return lapsing ? "Full, unless someone stays away" : "You are watching";
}

/** A long name is cut short, and not the words around it. @param {string} text */
const withShortNames = (text) =>
  text.split(/[\u2068\u2069]/).map((part, index) => (index % 2 ? html`<bdi>${part}</bdi>` : part));

/** @param {Table} table @param {Seat | undefined} mine @param {import("../types.js").Advice | null} advice */
function detail(table, mine, advice) {
  if (!mine) return watching(table);
  if (mine.sitting_out) return `${table.rules === "casino" ? "Bet" : "Get ready"} to keep your seat`;
  if (advice?.bust === 0) return "A hit cannot bust you";
  if (typeof advice?.bust === "number") return `A hit busts ${percent(advice.bust)} of the time`;
  if (mine.moves.includes("insure")) return `Costs ${amount((mine.hands[0].bet ?? 0) / 2)}, pays 2 to 1`;
  if (betweenRounds(table) && table.deadline) return isIn(mine) ? "Starting soon" : "The round starts soon";
  if (mine.hands.length === 0) return betweenRounds(table) ? "" : "You play from the next round";
  if (mine.moves.length === 0 && table.phase !== "done") return "";
  const hands = table.phase === "done" ? mine.hands : [mine.hands[table.active_hand ?? 0]];
  const dealer = table.dealer.cards[1] === null && table.dealer.soft ? "ace" : total(table.dealer);
  return `${capital(hands.map(total).join(", "))} against the dealer’s ${dealer}`;
}

/**
 * @param {{room: import("../types.js").Room, table: Table, mine: Seat | undefined,
 *   advice: import("../types.js").Advice | null}} props
 */
export function Status({ room, table, mine, advice }) {
  const between = betweenRounds(table);
  const result = table.phase === "done" && mine?.hands.length && !isIn(mine) && !mine.sitting_out && outcome(mine);
  const coaching = review(table, mine);
  useEffect(() => {
    if (coaching) announce(coaching);
  }, [coaching]);
  const timed = table.deadline && (between ? !table.fair.next?.sealed : mine?.moves.length);
  const seconds = between ? READY_SECONDS : table.options.turn_seconds;
  return html`<div class="status">
    ${timed ? html`<${Countdown} deadline=${table.deadline} seconds=${seconds} now=${room.now} spoken=${!between} />` : null}
    <div>
      <p class=${classes("headline", result)}>${withShortNames(headline(table, mine))}</p>
      <p class="detail">${coaching || detail(table, mine, advice)}</p>
    </div>
  </div>`;
}
