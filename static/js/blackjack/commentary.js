// The game in words: for the live region, and for the line above the buttons.
import { cardName, cardNames } from "../ui/cardNames.js";
import { amount, capital } from "../ui/format.js";
import { betweenRounds, isIn, outcome, seatOf, total } from "./hands.js";

/** @typedef {import("./types.js").Table} Table */
/** @typedef {import("./types.js").Seat} Seat */

/** The moves whose names are not nouns too. @type {Record<string, string>} */
const DOING = { insure: "insuring", decline: "declining" };

/** Keeps a right-to-left name from reordering the sentence around it. @param {Seat} seat */
const named = ({ name }) => `\u2068${name}\u2069`;

/** @param {Seat} seat @param {boolean} mine */
export function resultText(seat, mine) {
  const result = outcome(seat);
  if (seat.insurance && seat.net === 0 && seat.hands.every((hand) => hand.result === "lose"))
    return `Insurance covers ${mine ? "your" : `${named(seat)}’s`} loss`;
  const who = mine ? `You ${result}` : `${named(seat)} ${result}s`;
  return seat.net ? `${who} ${amount(Math.abs(seat.net))}` : who;
}

/** @param {import("./types.js").Mistake} mistake @param {boolean} casino */
export function mistakeText({ move, best, cost }, casino) {
  const size = cost < 0.0005 ? "under 0.001" : cost.toFixed(3);
  return `${capital(DOING[best] ?? best)} was best; ${DOING[move] ?? move} cost ${size} ${casino ? "bets" : "wins"}`;
}

/** @param {Table} table @param {Seat | undefined} mine */
function waitingText(table, mine) {
  const awaited = table.seats.filter((seat) => seat.connected && !seat.sitting_out && !isIn(seat));
  if (table.seats.length === 0) return "The table is open";
  if (mine?.sitting_out) return "You are sitting out";
  if (mine && !isIn(mine)) {
    if (table.phase === "done" && mine.hands.length > 0) return resultText(mine, true);
    return table.rules === "casino" ? "Place your bet" : "Ready to play?";
  }
  if (awaited.length === 0) return table.seats.some(isIn) ? "Shuffling…" : "Waiting for players";
  return `Waiting for ${awaited.length === 1 ? named(awaited[0]) : `${awaited.length} players`}`;
}

/** What is happening, in a few words. @param {Table} table @param {Seat | undefined} mine */
export function headline(table, mine) {
  if (betweenRounds(table)) return waitingText(table, mine);
  if (table.phase === "dealing") return "Dealing…";
  if (table.phase === "insurance") return mine?.moves.length ? "Take insurance?" : "Insurance is open";
  const active = table.seats.find(({ seat }) => seat === table.active);
  if (!active) return "Dealer’s turn";
  if (active !== mine) return `${named(active)}’s turn`;
  return active.hands.length > 1 ? `Your turn: hand ${(table.active_hand ?? 0) + 1}` : "Your turn";
}

/** @param {Seat} seat @param {boolean} mine */
function holding(seat, mine) {
  const hands = seat.hands.map((hand) => `${cardNames(hand.cards)}: ${total(hand)}`);
  return `${mine ? "You have" : `${named(seat)} has`} ${hands.join("; and ")}.`;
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
    .map((seat) => (seat === mine ? "You are seated." : `${named(seat)} sits down.`));
  for (const seat of before.seats.filter(({ member, left }) => !left && !seatOf(after, member))) {
    lines.push(seat.member === me ? "You are no longer seated." : `${named(seat)} leaves.`);
  }
  if (fresh) lines.push(`Round ${after.round}. The dealer shows the ${cardName(after.dealer.cards[0])}.`);
  for (const seat of dealtIn) {
    const earlier = before.seats.find(({ member }) => member === seat.member);
    if (fresh || cardsOf(seat) !== cardsOf(earlier)) lines.push(holding(seat, seat === mine));
  }
  if (after.phase === "done" && (fresh || before.phase !== "done")) {
    lines.push(`The dealer has ${cardNames(after.dealer.cards)}: ${total(after.dealer)}.`);
    lines.push(...dealtIn.map((seat) => `${resultText(seat, seat === mine)}.`));
  } else if (!betweenRounds(after) && after.turn !== before.turn) {
    const choices = after.phase === "playing" && mine?.moves.length ? ` ${capital(mine.moves.join(", "))}?` : "";
    lines.push(`${headline(after, mine)}${after.phase === "playing" ? "." : ""}${choices}`);
  } else if (betweenRounds(after) && after.deadline && !before.deadline && mine && !isIn(mine)) {
    lines.push("The next round starts in ten seconds.");
  }
  return lines.join(" ");
}
