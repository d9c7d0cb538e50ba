// docs/programmers/protocol.md describes these.

/**
 * @typedef {{variant: import("../poker/variant/types.js").VariantOption, games: number, deadline: string | null, aliases: boolean,
 *   marks: string[], every_hours: number}} Options
 */

/**
 * @typedef {object} Table
 * @property {Options} options
 * @property {number | null} deadline
 * @property {number} students
 * @property {number} handed_in
 * @property {string | null} sandbox_problem
 * @property {string | null} isolation
 * @property {number[]} queue
 * @property {{done: number, total: number, unit: string} | null} progress
 * @property {number | null} ladder
 * @property {string | null} error
 * @property {number | null} next_run
 * @property {Record<string, string>} finals
 * @property {number} revision
 */

/** @typedef {import("../room/types.js").Room<Table>} Room */
/** @typedef {import("../room/types.js").Routes} Routes */
/** @typedef {"checking" | "ok" | "failed" | "unchecked"} Status */

/**
 * A line of the teacher's list.
 * @typedef {{student: number, name: string, alias: string, versions: number, working: number | null,
 *   status: Status | null, time: number | null, late: boolean, run_problem: string | null,
 *   rank: number | null, skill: number | null}} Student
 */

/**
 * @typedef {{version: number, time: number, name: string, late: boolean, status: Status, reason: string | null,
 *   details: string[], notes: string[], prints: string[], key: string | null, run_problem: string | null}} Version
 */

/** @typedef {{run: number, time: number, version: number, rank: number, of: number, skill: number}} Place */
/** @typedef {{students: {student: number, name: string, alias: string, url: string, qr: string}[], csv: string, hidden: number}} Links */

export {};
