// The game in words: for the live region, and for the line above the buttons.
import { cardName, cardNames } from "../ui/cardNames.js";
import { amount, capital, isolated } from "../ui/format.js";
import { awaited, betweenRounds, dealerHand, insuranceNet, isIn, outcome, seatOf, total } from "./hands.js";

/** @typedef {import("./types.js").Table} Table */
/** @typedef {import("./types.js").Seat} Seat */

/** The moves whose names are not nouns too. @type {Record<string, string>} */
const DOING = { insure: "insuring", decline: "declining" };

export const CANNOT_INSURE = "You had too few chips to insure";

/** @param {Seat} seat @param {boolean} mine */
export function resultText(seat, mine) {
  const result = outcome(seat);
  if (seat.insurance && seat.net === 0 && seat.hands.every((hand) => hand.result === "lose"))
    return `Insurance covers ${mine ? "your" : `${isolated(seat.name)}’s`} loss`;
  const who = mine ? `You ${result}` : `${isolated(seat.name)} ${result}s`;
  return seat.net ? `${who} ${amount(Math.abs(seat.net))}` : who;
}

/** For a seat that was insured in a finished round. @param {Seat} seat */
export function insuranceText(seat) {
  const net = insuranceNet(seat) ?? 0;
  return `Insurance ${net > 0 ? "won" : "lost"} ${amount(Math.abs(net))}`;
}

/** The coach's one unit. A classic round counts as a bet of 1. @param {number} cost */
export const inBets = (cost) => `${cost > 0 && cost < 0.0005 ? "under 0.001" : cost.toFixed(3)} bets`;

/** @param {import("./types.js").Mistake} mistake */
export const mistakeText = ({ move, best, cost }) =>
  `${capital(DOING[best] ?? best)} was best; ${DOING[move] ?? move} cost ${inBets(cost)}`;

/** @param {Table} table @param {Seat | undefined} mine */
function waitingText(table, mine) {
  const slow = awaited(table);
  if (table.seats.length === 0) return "The table is open";
  if (mine?.sitting_out) return "You are sitting out";
  if (mine && !isIn(mine)) {
    if (table.phase === "done" && mine.hands.length > 0) return resultText(mine, true);
    return table.rules === "casino" ? "Place your bet" : "Ready to play?";
  }
  if (slow.length === 0) return table.seats.some(isIn) ? "Shuffling…" : "Waiting for players";
  return `Waiting for ${slow.length === 1 ? isolated(slow[0].name) : `${slow.length} players`}`;
}

/** What is happening, in a few words. @param {Table} table @param {Seat | undefined} mine */
export function headline(table, mine) {
  if (betweenRounds(table)) return waitingText(table, mine);
  if (table.phase === "dealing") return "Dealing…";
  if (table.phase === "insurance") return mine?.moves.length ? "Take insurance?" : "Insurance is open";
  const active = table.seats.find(({ seat }) => seat === table.active);
  if (!active) return "Dealer’s turn";
  if (active !== mine) return `${isolated(active.name)}’s turn`;
  return active.hands.length > 1 ? `Your turn: hand ${(table.active_hand ?? 0) + 1}` : "Your turn";
}

/** @param {Seat} seat @param {boolean} mine */
function holding(seat, mine) {
  const hands = seat.hands.map((hand) => `${cardNames(hand.cards)}: ${total(hand)}`);
  return `${mine ? "You have" : `${isolated(seat.name)} has`} ${hands.join("; and ")}.`;
}

/** @param {Seat | undefined} seat */
const cardsOf = (seat) => seat?.hands.map(({ cards }) => cards).join("/");

/** What a screen reader should say of the change between two tables. @param {Table} before @param {Table} after @param {string} me */
export function news(before, after, me) {
  const mine = seatOf(after, me);
  const fresh = after.round !== before.round;
  const dealtIn = after.seats.filter(({ hands }) => hands.length > 0).sort((a, b) => +(b === mine) - +(a === mine));
  const lines = after.seats
    .filter(({ member }) => !before.seats.some((seat) => seat.member === member))
    .map((seat) => (seat === mine ? "You are seated." : `${isolated(seat.name)} sits down.`));
  for (const seat of before.seats.filter(({ member, left }) => !left && !seatOf(after, member))) {
    lines.push(seat.member === me ? "You are no longer seated." : `${isolated(seat.name)} leaves.`);
  }
  if (fresh) lines.push(`Round ${after.round}. The dealer shows the ${cardName(after.dealer.cards[0])}.`);
  if (fresh && mine?.cannot_insure) lines.push(`${CANNOT_INSURE}.`);
  for (const seat of dealtIn) {
    const earlier = before.seats.find(({ member }) => member === seat.member);
    if (fresh || cardsOf(seat) !== cardsOf(earlier)) lines.push(holding(seat, seat === mine));
  }
  if (after.phase === "done" && (fresh || before.phase !== "done")) {
    lines.push(`The dealer has ${cardNames(after.dealer.cards)}: ${total(dealerHand(after))}.`);
    for (const seat of dealtIn) {
      lines.push(`${resultText(seat, seat === mine)}.`);
      if (seat === mine && seat.insurance) lines.push(`${insuranceText(seat)}.`);
    }
  } else if (!betweenRounds(after) && after.turn !== before.turn) {
    const choices = after.phase === "playing" && mine?.moves.length ? ` ${capital(mine.moves.join(", "))}?` : "";
    lines.push(`${headline(after, mine)}${after.phase === "playing" ? "." : ""}${choices}`);
  } else if (betweenRounds(after) && after.deadline && !before.deadline && mine && !isIn(mine)) {
    lines.push("The next round starts in ten seconds.");
  }
  return lines.join(" ");
}
