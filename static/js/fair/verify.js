// Checks a retired deck and its rounds as `holecard verify` does, and also against what this page saw at the time.

import { cardsDrawn, layOut } from "./log.js";
import { commit, isValue, roundCards, shuffleKey } from "./shuffle.js";

/**
 * @typedef {{member?: string, hash: string, value?: string | null}} Contribution
 * @typedef {{deck: number, decks: number, commitment: string, contributions: Contribution[], seed?: string | null}} Deck
 * @typedef {{seat: number, hands: {cards: (string | null)[]}[]}} Seat
 * @typedef {{round: number, dealer: {cards: (string | null)[]}, seats: Seat[]}} Table
 * @typedef {Table & {rules: string, deck: number, start: number, log: string}} Round
 *
 * @typedef {object} Seen What the page noted before the seed was revealed.
 * @property {string} commitment
 * @property {number} [decks]
 * @property {string[]} [hashes] The list as it was first sealed.
 * @property {string} [value] The page's own.
 * @property {Table[]} [tables] Tables dealt from this deck, finished or not.
 *
 * @typedef {object} Verdict
 * @property {"pending" | "verified" | "failed"} status
 * @property {string} reason
 * @property {number} checked How many rounds were checked.
 * @property {boolean} included Whether the page's own value went into the shuffle.
 */

const MOST_DECKS = 8;

class Mismatch extends Error {}

/**
 * @param {unknown} holds
 * @param {string} reason
 * @returns {asserts holds}
 */
function check(holds, reason) {
  if (!holds) throw new Mismatch(reason);
}

/**
 * @param {Deck} deck
 * @param {Round[]} rounds History, oldest first. With the round before the deck's first, its top card is checked too.
 * @param {Seen} seen
 * @returns {Verdict}
 */
export function verifyDeck(deck, rounds, seen) {
  try {
    return judge(deck, rounds, seen);
  } catch (error) {
    const reason = error instanceof Mismatch ? error.message : "The server's record of this deck cannot be read.";
    return { status: "failed", reason, checked: 0, included: false };
  }
}

/**
 * @param {Deck} deck
 * @param {Round[]} rounds
 * @param {Seen} seen
 * @returns {Verdict}
 */
function judge(deck, rounds, seen) {
  /** @type {(reason: string) => Verdict} */
  const pending = (reason) => ({ status: "pending", reason, checked: 0, included: false });
  checkCommitments(deck, seen);
  if (deck.seed == null) {
    check(!rounds.some((round) => round.deck > deck.deck), "The deck was retired, but its seed was not revealed.");
    return pending("The seed is revealed when this deck is retired.");
  }
  const key = checkedKey(deck, deck.seed);
  const tables = seen.tables ?? [];
  let checked = 0;
  for (const [index, round] of rounds.entries()) {
    const shown = tables.filter((table) => table.round === round.round);
    if (round.deck === deck.deck) {
      checkStart(round, rounds[index - 1], deck);
      checkCards(round, roundCards(key, deck.decks, round.start, cardsDrawn(round.log)), shown);
      checked++;
    } else {
      check(shown.length === 0, `The history puts round ${round.round} under another deck than it was dealt from.`);
    }
  }
  const absent = tables.find((table) => !rounds.some((round) => round.round === table.round));
  if (absent) return pending(`Round ${absent.round} is not in the history yet.`);
  if (checked === 0) return pending("No round from this deck is in the history yet.");

  const included = deck.contributions.some(({ value }) => Boolean(value) && value === seen.value);
  const withheld = deck.contributions.filter(({ value }) => value == null).length;
  const reason = [
    `Every card of ${checked === 1 ? "the round" : `${checked} rounds`} follows from the sealed shuffle,`,
    included ? "which includes this page's randomness." : "which has none of this page's randomness.",
    ...(withheld
      ? [`${withheld} of ${deck.contributions.length} sealed values did not reach the server in time.`]
      : []),
  ].join(" ");
  return { status: "verified", reason, checked, included };
}

/**
 * @param {Deck} deck
 * @param {Seen} seen
 */
function checkCommitments(deck, seen) {
  check(deck.commitment === seen.commitment, "The server's commitment is not the one that this page saw.");
  check(deck.decks === (seen.decks ?? deck.decks), "The number of decks is not the one that this page saw.");
  const hashes = deck.contributions.map(({ hash }) => hash);
  check(`${hashes}` === `${seen.hashes ?? hashes}`, "The players' hashes changed after they were sealed.");
}

/**
 * @param {Deck} deck
 * @param {string} seed
 */
function checkedKey(deck, seed) {
  check(Number.isInteger(deck.decks) && deck.decks >= 1 && deck.decks <= MOST_DECKS, "No shoe has that many decks.");
  check(isValue(seed) && commit(seed) === deck.commitment, "The seed does not match the server's commitment.");
  for (const { hash, value } of deck.contributions) {
    check(value == null || (isValue(value) && commit(value) === hash), "A player's value does not match its hash.");
  }
  return shuffleKey(
    seed,
    deck.contributions.map(({ value }) => value),
  );
}

/**
 * @param {Round} round
 * @param {Round | undefined} previous
 * @param {Deck} deck
 */
function checkStart(round, previous, deck) {
  const { start } = round;
  const misplaced = `Round ${round.round} does not begin with the deck's next card.`;
  check(Number.isInteger(start) && start >= 0 && start < deck.decks * 52, misplaced);
  if (round.rules === "classic") {
    check(deck.decks === 1 && start === 0, `Round ${round.round} was not dealt from one fresh deck.`);
  }
  if (previous) {
    check(round.round === previous.round + 1, `Round ${round.round} follows round ${previous.round} in the history.`);
    check(round.deck >= previous.deck, `Round ${round.round} goes back to a retired deck.`);
    check(start === (previous.deck === round.deck ? previous.start + cardsDrawn(previous.log) : 0), misplaced);
  } else {
    check(round.round > 1 || start === 0, misplaced);
  }
}

/**
 * @param {Round} round
 * @param {string[]} cards
 * @param {Table[]} shown
 */
function checkCards(round, cards, shown) {
  const seats = round.seats.filter(({ hands }) => hands.length > 0).map(({ seat }) => seat);
  const layouts = layOut(round.log, seats.sort(), cards) ?? [];
  const last = layouts.at(-1);
  check(last, `Round ${round.round} was not dealt in the lawful order.`);
  check(
    !round.dealer.cards.includes(null) && matches(round, last),
    `A card in round ${round.round} is not the one that the shuffle gives.`,
  );
  check(
    shown.every((table) => layouts.some((layout) => matches(table, layout))),
    `This page was shown other cards in round ${round.round} than the shuffle gives.`,
  );
}

/**
 * Whether every card face up on the table is where the layout has it.
 * @param {Table} table
 * @param {import("./log.js").Layout} layout
 */
function matches({ dealer, seats }, layout) {
  return (
    dealer.cards.length === layout.dealer.length &&
    dealer.cards.every((card, index) => card === null || card === layout.dealer[index]) &&
    seats.every(
      ({ seat, hands }) =>
        hands.length === 0 ||
        JSON.stringify(hands.map(({ cards }) => cards)) === JSON.stringify(layout.seats.get(seat)),
    )
  );
}
