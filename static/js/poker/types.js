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
 * @typedef {object} Options
 * @property {number} agents
 * @property {number} chips
 * @property {number} games
 * @property {"one-chip" | "no-limit"} variant
 * @property {string[]} lineup
 * @property {string[]} remote
 * @property {boolean} show_folded
 * @property {number} decision_seconds
 * @property {number} small_blind
 * @property {number} big_blind
 * @property {number} ante
 * @property {number} double_every
 */

/**
 * @typedef {object} Standing
 * @property {number} rank
 * @property {number} seat
 * @property {string} agent
 * @property {number} chips
 * @property {number} default_wins
 * @property {number} showdown_wins
 * @property {number | null} out_after
 * @property {number} faults
 * @property {number | null} [retired_in]
 */

/**
 * @typedef {object} RemoteSeat
 * @property {number} seat
 * @property {string} agent
 * @property {"uninvited" | "away" | "connected" | "stalled"} status
 * @property {string | null} invitation_id
 */

/**
 * @typedef {object} Progress
 * @property {"waiting" | "running" | "paused" | "done"} phase
 * @property {boolean} finishing
 * @property {number} speed
 * @property {number} played
 * @property {boolean} hidden
 * @property {{code: string, message: string} | null} error
 * @property {Options} options
 * @property {Standing[]} standings
 * @property {{games: number[], chips: number[][]}} chart
 * @property {RemoteSeat[]} remote
 */

/** @typedef {Frame & Progress} Table */
/** @typedef {import("../room/types.js").Room<Table>} Room */
/** @typedef {import("../room/types.js").Routes} Routes */

/**
 * @typedef {object} Report
 * @property {Options["variant"]} game
 * @property {string | null} seed_text
 * @property {number} games
 * @property {true} [ended_early]
 * @property {number} [planned_games]
 * @property {(Standing & {folds: Record<string, number>, retired: boolean})[]} standings
 * @property {{agent: string, game: number, message: string}[]} faults
 * @property {string} isolation
 * @property {{games: number[], chips: Record<string, number[]>}} series
 */

/** @typedef {{downloads: string[], opponents: string[]}} Overview */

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
