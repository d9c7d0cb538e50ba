/** @typedef {import("../poker/variant/types.js").Variant} Variant */
/** @typedef {import("../poker/variant/types.js").VariantOption} VariantOption */
/** @typedef {{name: string, description: string, source: string}} BuiltIn */
/** @typedef {import("./python/Python.js").Downloads & {starter: string, agents: BuiltIn[], league_games: number}} Setup */
/** @typedef {{severity: "error" | "warning", line: number | null, message: string, advice?: string, when?: string, trace?: string}} Problem */

/**
 * A match as it is asked for. With no `memory`, it is that of a league of `league_games`.
 * @typedef {{game: VariantOption, opponents: string[], games: number, seed: string | null, memory: number | null, league_games: number}} Settings
 */

/** A match as it is played. `names` go by seat. @typedef {{game: VariantOption, variant: Variant, seed: string, opponents: string[], names: string[], memory: number, league_memory: number, blocks: number, small: boolean}} Plan */

/** @typedef {{exploitability: number, method: string, costliest: {text: string}[]}} Exploitability */

/**
 * @typedef {object} Game
 * @property {number} number
 * @property {number} net
 * @property {number[]} chips By seat: all that has been won so far.
 * @property {string} line As in hands.jsonl.
 * @property {Record<string, string>} prints By the number of actions before the decision.
 */

/**
 * The games of a plan, as far as they have got.
 * @typedef {object} Played
 * @property {Game[]} games From the first, with no gap.
 * @property {number} count With those that were played ahead.
 * @property {object[]} totals Of each whole block.
 * @property {string | null} retired
 * @property {number} faults
 * @property {Problem[]} problems
 * @property {string} prints Those of a draft that did not load.
 * @property {number} bytes_left_out
 */

/** A draft's text at the time that it was run. @typedef {{source: string, time: number}} Run */

/**
 * @typedef {Played & Run & {plan: Plan, asked: number, total: number, score?: Exploitability,
 *   standings: import("../poker/SkillTable.js").Standing[]}} Match
 */
