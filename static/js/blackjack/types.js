// The Blackjack table of docs/programmers/protocol.md. Optional fields come with casino rules or the coach.

/** @typedef {"win" | "lose" | "tie"} Result */

/**
 * @typedef {object} Hand
 * @property {(string | null)[]} cards
 * @property {number} points
 * @property {boolean} soft
 * @property {Result | null} [result]
 * @property {number} [bet]
 * @property {number | null} [net]
 * @property {boolean} [natural]
 * @property {boolean} [doubled]
 * @property {boolean} [surrendered]
 */

/** @typedef {{cards: string[], up: string, move: string, best: string, cost: number}} Mistake */
/** @typedef {{decisions: number, correct: number, cost: number, round: number, mistakes: Mistake[]}} Review */
/** @typedef {{returns: Record<string, number>, best: string, bust: number | null}} Advice */

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} member
 * @property {string} name
 * @property {boolean} connected
 * @property {string[]} moves
 * @property {boolean} ready
 * @property {boolean} sitting_out
 * @property {boolean} [left]
 * @property {Record<Result, number>} tally
 * @property {Hand[]} hands
 * @property {number} [chips]
 * @property {number | null} [bet]
 * @property {number} [rebuys]
 * @property {number} [insurance]
 * @property {number | null} [net]
 * @property {boolean} [timed_out]
 * @property {boolean} [cannot_insure]
 * @property {Review | null} [coach]
 * @property {"pending" | "incomplete"} [review]
 * @property {number} [unreviewed]
 */

/** @typedef {import("../fair/verify.js").Deck & {sealed?: boolean}} Deck */

/**
 * @typedef {object} Table
 * @property {"classic" | "casino"} rules
 * @property {"waiting" | "insurance" | "playing" | "done" | "dealing" | "revealing"} phase
 *   The last two are the page's own, while cards are on their way.
 * @property {number} round
 * @property {string} turn
 * @property {number | null} active
 * @property {number | null} [active_hand]
 * @property {number | null} deadline
 * @property {Hand} dealer
 * @property {Seat[]} seats
 * @property {import("./houseRules.js").HouseRules} options
 * @property {{left: number, size: number} | null} [shoe]
 * @property {{next: Deck | null, current: Deck | null, last: Deck | null}} fair
 */

/** @typedef {import("../room/types.js").Room<Table>} Room */
