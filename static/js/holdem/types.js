// The shapes that docs/programmers/poker-protocol.md describes.

/**
 * @typedef {Pick<import("../poker/table/types.js").Seat, "seat" | "chips" | "bet" | "cards" | "won" | "move"> & Player} Seat
 * @typedef {object} Player
 * @property {string | null} member
 * @property {string} name
 * @property {"person" | "agent" | "remote"} kind
 * @property {"in" | "folded" | "all_in" | "out"} status
 * @property {boolean} connected
 * @property {boolean} sitting_out
 * @property {number} bank
 * @property {string} [hand]
 * @property {string[]} [best]
 * @property {boolean} [mucked]
 * @property {boolean} [timed_out]
 * @property {boolean} [waiting]
 * @property {boolean} [moved]
 * @property {boolean} [rebuying]
 * @property {boolean} [left]
 * @property {number} [rank]
 * @property {"away" | "connected" | "stalled"} [remote]
 * @property {string} [invitation_id]
 * @property {string} [error]
 */

/** @typedef {import("../poker/variant/types.js").Variant} Variant */
/** @typedef {{small: number, big: number, ante: number}} Blinds */
/** @typedef {{small_blind: number, big_blind: number, ante: number, break_minutes: number}} Level */
/** @typedef {{member: string, name: string, chips: number | null, rebuy: boolean, approved: boolean}} Request */
/** @typedef {{to_call: number, min_raise: number, max_raise: number}} Legal */
/** @typedef {{move: "stay" | "fold" | "raise", to?: number}} Move */
/** @typedef {{id: number, seat: number, round: string, move: string, amount: number, all_in?: boolean, timed_out?: boolean, sitting_out?: boolean}} Action */

/**
 * One moment of a hand, live or replayed.
 * @typedef {Pick<import("../poker/table/types.js").Frame, "number" | "active" | "button" | "round" | "board" | "pot" | "pots" | "blinds"> & Play} Moment
 * @typedef {object} Play
 * @property {"waiting" | "playing" | "done" | "over"} phase
 * @property {Legal | null} legal
 * @property {Action[]} log
 * @property {{kind: string, id: number, text: string, seat?: number}[]} lines
 * @property {Seat[]} seats
 */

/** @typedef {typeof import("./lobby/HostHoldem.js").DEFAULTS} Options */

/** @typedef {{rank: number, seat: number, member: string | null, name: string, chips: number, out_after: number | null}} Standing */

/**
 * @typedef {object} Progress
 * @property {string | null} turn
 * @property {number | null} deadline
 * @property {boolean} in_bank
 * @property {number | null} next_hand
 * @property {boolean} paused
 * @property {boolean} begun
 * @property {Variant} variant
 * @property {number} ready
 * @property {Standing[]} standings
 * @property {Options & {auto_start: boolean, min_buy_in: number, max_buy_in: number}} options
 * @property {{level: number, on_break: boolean, ends: number | null, left: number | null, blinds: Blinds, next: Blinds, break_minutes: number} | null} clock
 * @property {boolean} takes_entries
 * @property {Request[]} requests
 * @property {number} corrections
 * @property {{number: number, ended: boolean, changes: number}} night
 * @property {{next: import("../fair/DeckNotes.js").PublicDeck | null, current: {deck: number, commitment: string} | null}} fair
 */

/** @typedef {Moment & Progress} Table */
/** @typedef {{number: number, seat: number, cards: string[]}} HoleCards */
/** @typedef {import("../room/types.js").Room<Table>} Room */
/** @typedef {import("../room/types.js").Routes} Routes */

/**
 * A finished hand, as the route `games` lists it.
 * @typedef {Omit<import("../poker/types.js").Game, "seats"> & {phh: boolean, seats: PastSeat[]}} PastHand
 * @typedef {{seat: number, agent: string, member: string | null, cards: (string | null)[]}} PastSeat
 */
