// docs/programmers/protocol.md describes these.

/** @typedef {import("../poker/variant/types.js").VariantOption} VariantOption */

/**
 * @typedef {{variant: VariantOption, games: number, deadline: string | null, late_penalty: number | null, aliases: boolean,
 *   marks: string[], every_hours: number}} Options
 */

/**
 * An assignment in the public state.
 * @typedef {object} Assignment
 * @property {number} assignment
 * @property {string} title
 * @property {number} edition 0 while it has no goals.
 * @property {boolean} blank As a new class has it. Any other without goals is meant as a ladder.
 * @property {number} points_possible
 * @property {{done: number, total: number} | null} grading
 * @property {string | null} grading_error
 * @property {number | null} graded_at
 * @property {Options} options
 * @property {number | null} deadline
 * @property {number} handed_in
 * @property {number[]} queue
 * @property {{done: number, total: number, unit: string, slow: string | null} | null} progress
 * @property {number | null} ladder
 * @property {string | null} error
 * @property {number | null} next_run
 * @property {Record<string, string>} finals
 */

/**
 * @typedef {{assignments: Assignment[], options: Options, students: number, roster_system: string | null,
 *   sandbox_problem: string | null, isolation: string | null, revision: number}} Table
 */

/** @typedef {{name: string, time: number, size: number}} Report */

/**
 * A student's own part of an assignment.
 * @typedef {{assignment: number, deadline: number | null, team: string[], report: Report | null, practising: boolean,
 *   revision: number, agent: string, versions: number, checking: number | null, working: number | null}} Own
 */

/** @typedef {import("../room/types.js").Room<Table>} Room */
/** A room whose routes are about one assignment. @typedef {Room & {assignment: Assignment}} AssignmentRoom */
/** @typedef {import("../room/types.js").Routes} Routes */
/** @typedef {"checking" | "ok" | "failed" | "unchecked"} Status */

/**
 * @typedef {{name: string, points: number, opponents?: string[], skill?: number, exploitability?: number, demand?: string,
 *   own_opponents?: boolean}} Goal
 */

/** What an assignment's file holds. @typedef {{title: string, text: string, starter: string, game: VariantOption, games: number, memory: number, goals: Goal[]}} Keys */
/** @typedef {Keys & {assignment: number, options: Options, points_possible: number, practice_seed: number, problem?: string | null}} Task */

/**
 * How an agent did on a goal. One that has not been played has no `met`.
 * @typedef {{name: string, points_possible: number, met?: boolean, points?: number, close?: boolean, summary?: string,
 *   demand?: string, advice?: string[], fault_notes?: {when: string, message: string, trace: string}[],
 *   worst_hands?: {number: number, lost: number, cards: string, story: string[]}[]}} GoalResult
 */

/**
 * @typedef {{student: number, points: number | null, points_possible: number, earned: number | null, reason: string | null,
 *   final: boolean, version: number | null, days_late: number, penalty: number, waiting: boolean, outdated: boolean,
 *   by_hand: {points: number, note: string, by: string} | null, team: string[], goals: GoalResult[]}} Grade
 */

/** @typedef {{seed: number, other_seeds: {name: string, seed: number}[], outdated: boolean, students: Grade[]}} Grades */

/** @typedef {{kind: string, message: string, authors: {student: number, name: string, version: number}[]}} Flag */

/**
 * A line of the teacher's list.
 * @typedef {{student: number, name: string, alias: string, agent: string, versions: number, working: number | null,
 *   status: Status | null, time: number | null, late: boolean, run_problem: string | null, rank: number | null,
 *   team: number[], extension: number | null, report: Report | null, turn_ms: number | null, slow: boolean}} Student
 */

/**
 * @typedef {{version: number, time: number, name: string, by: string | null, late: boolean, status: Status,
 *   reason: string | null, details: string[], notes: string[], prints: string[], key: string | null,
 *   run_problem: string | null, practice: {points: number, goals: GoalResult[]} | null}} Version
 */

/** @typedef {{run: number, time: number, version: number, rank: number, of: number, skill: number}} Place */
/** @typedef {{students: {student: number, name: string, alias: string, url: string, qr: string}[], csv: string, hidden: number}} Links */
