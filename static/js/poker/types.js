// The shapes that docs/programmers/poker-protocol.md describes.

/** One moment of a game, live or replayed. @typedef {import("./table/types.js").Frame & {commentary: string, plain_commentary: string}} Frame */

/**
 * @typedef {object} RemoteSeat
 * @property {number} seat
 * @property {string} agent
 * @property {"uninvited" | "away" | "connected" | "stalled"} status
 * @property {string | null} invitation_id
 */

/**
 * A finished game, as a line of hands.jsonl.
 * @typedef {object} Game
 * @property {number} number
 * @property {string[]} board
 * @property {boolean} showdown
 * @property {{seat: number, agent: string}[]} seats
 * @property {{chips: number, winners: number[]}[]} pots
 */
