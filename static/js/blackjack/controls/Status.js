import { useEffect } from "preact/hooks";
import { Countdown } from "../../seats/Countdown.js";
import { announce } from "../../ui/announce.js";
import { amount, capital, percent } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { Name } from "../../ui/Name.js";
import { CANNOT_INSURE, headline, insuranceText, mistakeText, resultText } from "../commentary.js";
import { betweenRounds, dealerHand, isIn, outcome, SEATS, total } from "../hands.js";
import { useResultAfterLeaving } from "./useResultAfterLeaving.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../types.js").Seat} Seat */

const READY_SECONDS = 10;

/** What the coach says of the round just played. @param {Table} table @param {Seat | undefined} mine */
function review(table, mine) {
  if (table.phase !== "done" || !mine?.coach || mine.hands.length === 0) return "";
  if (mine.review === "pending") return "Coach: not reviewed yet";
  const reviewed = mine.coach.round === table.round;
  const [worst] = reviewed ? [...mine.coach.mistakes].sort((a, b) => b.cost - a.cost) : [];
  if (worst) return mistakeText(worst);
  if (mine.review === "incomplete") return "Coach: not reviewed";
  return reviewed ? "Coach: no mistakes" : "";
}

/** @param {Table} table */
function watching({ seats }) {
  if (seats.length === 0) return "Take a seat, then invite your friends";
  const lapsing = seats.length === SEATS && seats.some(({ connected }) => !connected);
  return lapsing ? "Full, unless someone stays away" : "You are watching";
}

/** A long name is cut short, and not the words around it. @param {string} text */
const withShortNames = (text) =>
  text.split(/[\u2068\u2069]/).map((part, index) => (index % 2 ? html`<${Name} name=${part} />` : part));

/** @param {Table} table @param {import("../types.js").Hand[]} hands */
function totals(table, hands) {
  const dealer = table.dealer.cards[1] === null && table.dealer.soft ? "ace" : total(dealerHand(table));
  return `${capital(hands.map(total).join(", "))} against the dealer’s ${dealer}`;
}

/** Why the viewer has not been offered something that the cards allow. @param {Table} table @param {Seat} mine */
function shortOfChips(table, mine) {
  if (mine.cannot_insure) return CANNOT_INSURE;
  const hand = mine.moves.includes("hit") && mine.hands[table.active_hand ?? 0];
  return hand && hand.cards.length === 2 && (hand.bet ?? 0) > (mine.chips ?? 0)
    ? "Too few chips to double or split"
    : "";
}

/** @param {Table} table @param {Seat} mine */
function afterRound(table, mine) {
  const notes = [mine.timed_out && "Your time ran out", mine.cannot_insure && CANNOT_INSURE, review(table, mine)];
  const said = notes.filter(Boolean).join(". ") || totals(table, mine.hands);
  return mine.insurance ? `${insuranceText(mine)}. ${said}` : said;
}

/** @param {Table} table @param {Seat | undefined} mine @param {import("../types.js").Advice | null} advice */
function detail(table, mine, advice) {
  if (!mine) return watching(table);
  if (mine.sitting_out) return `${table.rules === "casino" ? "Bet" : "Get ready"} to keep your seat`;
  if (advice?.bust === 0) return "A hit cannot bust you";
  if (typeof advice?.bust === "number") return `A hit busts ${percent(advice.bust)} of the time`;
  if (mine.moves.includes("insure")) return `Costs ${amount((mine.hands[0].bet ?? 0) / 2)}, pays 2 to 1`;
  if (betweenRounds(table)) {
    if (isIn(mine)) return "Starting soon";
    if (mine.hands.length > 0) return afterRound(table, mine);
    return table.deadline ? "The round starts soon" : "";
  }
  if (mine.hands.length === 0) return "You play from the next round";
  if (table.phase === "dealing") return "";
  if (mine.timed_out) return "Your time ran out, so your hand stood";
  return shortOfChips(table, mine) || (mine.moves.length ? totals(table, [mine.hands[table.active_hand ?? 0]]) : "");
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
    if (coaching && mine?.review !== "pending") announce(coaching);
  }, [coaching]);
  const left = useResultAfterLeaving(room, table);
  if (left) {
    return html`<p class=${classes("headline", outcome(left.seat))}>${resultText(left.seat, true)}</p>
      <p class="detail">You left: ${totals(left.round, left.seat.hands)}</p>`;
  }
  const timed = table.deadline && (between ? !table.fair.next?.sealed : mine?.moves.length);
  const seconds = between ? READY_SECONDS : table.options.turn_seconds;
  return html`${timed ? html`<${Countdown} deadline=${table.deadline} seconds=${seconds} now=${room.now} spoken=${!between} />` : null}
    <p class=${classes("headline", result)}>${withShortNames(headline(table, mine))}</p>
    <p class="detail">${detail(table, mine, advice)}</p>`;
}
