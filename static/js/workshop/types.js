/** @typedef {{name: string, description: string, source: string}} BuiltIn */
/** @typedef {import("./python/Python.js").Downloads & {starter: string, agents: BuiltIn[]}} Setup */
/** @typedef {{severity: "error" | "warning", line: number | null, message: string, advice?: string, when?: string, trace?: string}} Problem */
/** @typedef {{game: "one-chip" | "no-limit", opponents: string[], games: number, seed: string | null}} Settings */

/** `line` is as in hands.jsonl. Prints go by the number of actions before the decision. @typedef {{number: number, net: number, line: string, prints: Record<string, string>}} Game */

/**
 * A match, as far as it has got.
 * @typedef {object} Match
 * @property {string} source
 * @property {Settings} settings With the seed that was used.
 * @property {Game[]} games
 * @property {number} total
 * @property {boolean} done
 * @property {string | null} retired
 * @property {number} faults
 * @property {Problem[]} problems
 * @property {string} other_prints Those of a draft that did not load.
 * @property {number} bytes_left_out
 * @property {import("../poker/SkillTable.js").Standing[]} standings
 * @property {import("../poker/chart/ChipChart.js").Series} chart
 */

export {};
