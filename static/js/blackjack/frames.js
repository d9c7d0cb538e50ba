// The server settles a whole deal, or the dealer's whole hand, in one state. These frames show it a card at a time.
import { count } from "./hands.js";

/** @typedef {import("./types.js").Table} Table */
/** @typedef {import("./types.js").Hand} Hand */
/** @typedef {{table: Table, ms: number}} Frame */

const DEAL_MS = 1700;
const SLOWEST_CARD_MS = 260;
const DEALER_MS = 650;

/** @param {Hand[]} hands */
const size = (hands) => hands.reduce((cards, hand) => cards + hand.cards.length, 0);

/**
 * The target with only some of its cards, and nothing that gives away how the round ends.
 * @param {Table} shown @param {Table} target @param {Table["phase"]} phase @param {Hand["cards"]} dealer
 * @param {(seat: import("./types.js").Seat, before: Hand[]) => Hand[]} handsOf
 * @returns {Table}
 */
function partial(shown, target, phase, dealer, handsOf) {
  const seats = target.seats.map((seat) => {
    const before = shown.seats.find(({ member }) => member === seat.member) ?? seat;
    const hands = handsOf(seat, before.hands).map((hand) => ({ ...hand, result: null, net: null }));
    const chips = target.phase === "done" ? before.chips : seat.chips;
    return {
      ...seat,
      hands,
      chips,
      tally: before.tally,
      coach: before.coach,
      review: before.review,
      moves: [],
      net: null,
    };
  });
  return { ...target, phase, active: null, deadline: null, dealer: count(dealer), seats };
}

/** The first `dealt` cards of the round, in the order of the deal. @param {Table} shown @param {Table} target @param {number} dealt */
function deal(shown, target, dealt) {
  const players = target.seats.filter(({ hands }) => hands.length > 0);
  /** @param {number} place */
  const cardsAt = (place) => Math.ceil((dealt - place) / (players.length + 1));
  const dealer = [target.dealer.cards[0], null].slice(0, Math.max(0, cardsAt(players.length)));
  return partial(shown, target, "dealing", dealer, (seat) =>
    seat.hands.slice(0, 1).map(({ cards, bet }) => ({ ...count(cards.slice(0, cardsAt(players.indexOf(seat)))), bet })),
  );
}

/**
 * The next thing to show on the way from `shown` to `target`, and for how long; null when only the target is left.
 * @param {Table} shown @param {Table} target @returns {Frame | null}
 */
export function nextFrame(shown, target) {
  if (target.dealer.cards.length === 0) return null;
  if (shown.round !== target.round) return { table: deal(shown, target, 0), ms: 120 };

  const onShow = size([shown.dealer, ...shown.seats.flatMap(({ hands }) => hands)]);
  const inDeal = 2 * (target.seats.filter(({ hands }) => hands.length > 0).length + 1);
  if (shown.phase === "dealing" && onShow < inDeal) {
    return { table: deal(shown, target, onShow + 1), ms: Math.min(SLOWEST_CARD_MS, DEAL_MS / inDeal) };
  }
  if (target.phase !== "done" || shown.phase === "done") return null;

  /** @param {Hand["cards"]} dealer @param {number} ms */
  const reveal = (dealer, ms) => ({ table: partial(shown, target, "revealing", dealer, ({ hands }) => hands), ms });
  const { cards } = shown.dealer;
  if (shown.phase !== "revealing") {
    const drew = size([shown.dealer, ...target.seats.flatMap(({ hands }) => hands)]) > onShow;
    return reveal(cards, drew ? DEALER_MS : 200);
  }
  const faceUp = cards.filter(Boolean).length;
  const all = target.dealer.cards.filter(Boolean);
  return faceUp < all.length ? reveal(all.slice(0, faceUp + 1), DEALER_MS) : null;
}
