// What the table draws. A tournament's frames have this shape, and a hold'em table's states are put into it.

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} agent The name of whoever sits there.
 * @property {number} chips
 * @property {(string | null)[]} cards
 * @property {string} status
 * @property {string | null} move
 * @property {boolean} [fault]
 * @property {boolean} [retired]
 * @property {number} bet
 * @property {number | null} chance Of winning the main pot.
 * @property {string | null} hand
 * @property {string[]} best
 * @property {number} won
 */

/** @typedef {{chips: number, seats: number[], chances?: number[] | null, winners?: number[]}} Pot */

/**
 * @typedef {object} Frame
 * @property {number} number
 * @property {number} frame
 * @property {string | null} event
 * @property {string | null} round
 * @property {number | null} button
 * @property {number | null} active
 * @property {{small: number, big: number, ante: number} | null} blinds
 * @property {string[]} board
 * @property {number} pot
 * @property {Pot[]} pots Empty, or the main pot and at least one side pot.
 * @property {Seat[]} seats The occupied ones.
 */
