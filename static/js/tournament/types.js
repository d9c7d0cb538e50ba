// The shapes that docs/programmers/poker-protocol.md describes.

/** @typedef {Omit<typeof import("./setup/draft.js").FIRST_DRAFT, "seed" | "described">} Options */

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
 * @typedef {object} Progress
 * @property {"waiting" | "running" | "paused" | "done"} phase
 * @property {boolean} finishing
 * @property {number} speed
 * @property {number} played
 * @property {boolean} hidden
 * @property {{code: string, message: string} | null} error
 * @property {Options} options
 * @property {import("../poker/variant/types.js").VariantInPlay} variant
 * @property {Standing[]} standings
 * @property {{games: number[], chips: number[][]}} chart
 * @property {import("../poker/types.js").RemoteSeat[]} remote
 */

/** @typedef {import("../poker/types.js").Frame & Progress} Table */
/** @typedef {import("../room/types.js").Room<Table>} Room */
/** @typedef {import("../room/types.js").Routes} Routes */

/**
 * @typedef {object} Report
 * @property {string} game The variant's name.
 * @property {import("../poker/variant/types.js").Keys} [variant] A custom one's keys.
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
