// The shapes that docs/programmers/poker-protocol.md describes.

/**
 * @typedef {object} Seat
 * @property {number} seat
 * @property {string} agent
 * @property {number} chips
 * @property {(string | null)[]} cards
 * @property {"in" | "folded" | "all_in" | "out"} status
 * @property {string | null} move
 * @property {boolean} fault
 * @property {number} bet
 * @property {number | null} chance
 * @property {string | null} hand
 * @property {string[]} best
 * @property {number} won
 * @property {boolean} retired
 */

/**
 * One moment of a game, live or replayed.
 * @typedef {object} Frame
 * @property {number} number
 * @property {number} frame
 * @property {"deal" | "move" | "board" | "showdown" | "payout" | null} event
 * @property {string | null} round
 * @property {number | null} button
 * @property {number | null} actor
 * @property {number | null} active
 * @property {{small: number, big: number, ante: number} | null} blinds
 * @property {string[]} board
 * @property {number} pot
 * @property {import("./table/types.js").Pot[]} pots
 * @property {string} commentary
 * @property {string} plain_commentary
 * @property {Seat[]} seats
 */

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

/**
 * @typedef {object} AgentList
 * @property {{name: string, kind: "folder" | "built-in" | "baseline", description: string}[]} agents
 * @property {{file: string, reason: string}[]} rejected
 */

export {};
