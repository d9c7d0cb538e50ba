// Follows a round's log, as blackjack/log.py does.

/** @typedef {{dealer: string[], seats: Map<number, string[][]>}} Layout The cards on a table: each seat's hands. */

const DEALER = "D";
const MOST_HANDS = 4;

/** @param {string} log */
export function cardsDrawn(log) {
  return log.split(" ").filter((word) => !word.endsWith("/")).length;
}

/**
 * The table after each step of the log, or null if that is no lawful order of dealing to these seats.
 * @param {string} log
 * @param {number[]} seatNumbers In rising order.
 * @param {string[]} cards
 * @returns {Layout[] | null}
 */
export function layOut(log, seatNumbers, cards) {
  const steps = log.split(" ");
  const circuit = [...seatNumbers.map((seat) => `${seat}a`), DEALER];
  const opening = [...circuit, ...circuit];
  /** @type {Layout} */
  const table = { dealer: [], seats: new Map(seatNumbers.map((seat) => [seat, [[]]])) };
  if (table.seats.size === 0 || table.seats.size !== seatNumbers.length) return null;
  if (opening.some((word, index) => steps[index] !== word)) return null;

  const undealt = [...cards];
  const layouts = [];
  let reached = "";
  for (const [index, word] of steps.entries()) {
    const name = word.replace(/\/$/, "");
    if (index >= opening.length) {
      // The words for hands sort in the order of play, and the dealer's after them all.
      if (name < reached) return null;
      reached = name;
    }
    if (word === DEALER) {
      table.dealer.push(...undealt.splice(0, 1));
    } else {
      const hands = /^[0-5][a-d]$/.test(name) && table.seats.get(Number(name[0]));
      const place = "abcd".indexOf(name.slice(1));
      const hand = hands ? hands[place] : undefined;
      if (!hands || !hand) return null;
      if (word === name) hand.push(...undealt.splice(0, 1));
      else if (hand.length === 2 && hands.length < MOST_HANDS) hands.splice(place + 1, 0, hand.splice(1));
      else return null;
    }
    const seats = [...table.seats].map(
      ([seat, hands]) => /** @type {const} */ ([seat, hands.map((hand) => [...hand])]),
    );
    layouts.push({ dealer: [...table.dealer], seats: new Map(seats) });
  }
  return [...table.seats.values()].flat().every((hand) => hand.length >= 2) ? layouts : null;
}
