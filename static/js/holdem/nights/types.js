// The replies of the routes under `nights`.

/**
 * @typedef {Omit<import("../table/Results.js").Entry, "seat"> & Finish} Result
 * @typedef {object} Finish
 * @property {string} id
 * @property {string[]} earlier_ids
 * @property {string} player
 * @property {number | null} place
 * @property {number | null} out_after
 */

/**
 * @typedef {object} Night
 * @property {number} number
 * @property {number | null} began
 * @property {"cash" | "tournament"} format
 * @property {string} variant
 * @property {boolean} over
 * @property {boolean} open
 * @property {Result[]} ledger
 * @property {import("../table/Results.js").Correction[]} corrections
 */

/** @typedef {{from: string, to: string, chips: number, from_member: string | null, to_member: string | null}} Payment */
/** @typedef {{hands: number, net: number, all_ins: number, luck: number}} Figures */
/** @typedef {{player: string, member: string | null, name: string, net: number, nights: number, wins: number, last_night: number, players: string[]}} Total */

/**
 * @typedef {object} Season
 * @property {Night[]} nights
 * @property {number} count
 * @property {Total[]} totals
 * @property {[string, string][]} doubts
 * @property {{member: string, other: string, same: boolean}[]} answers
 * @property {Record<string, string>} names
 * @property {string | null} you
 * @property {string} owner
 * @property {boolean} may_reopen
 */
