/**
 * The keys of a variant, as in its .toml file.
 * @typedef {object} Keys
 * @property {string} name
 * @property {number} hole_cards
 * @property {number | null} must_use
 * @property {number[]} board The cards before each round after the first.
 * @property {string} betting
 * @property {number[]} bets
 * @property {number | null} most_raises
 * @property {number[]} blinds
 * @property {number} ante
 * @property {string} ranks
 * @property {number} suits
 * @property {boolean} flush_beats_full_house
 * @property {number | null} seats
 */

/** @typedef {string | Keys} VariantOption A room's `variant` option: a preset's name, or the keys. */

/**
 * The part of a variant that a room's state and a replay carry.
 * @typedef {Pick<Variant, "name" | "title" | "hole_cards" | "board" | "ranks" | "suits" | "betting" | "can_raise" |
 *   "has_blinds" | "most_seats" | "least_chips" | "rules">} VariantInPlay
 */

/**
 * A variant as the server describes it.
 * @typedef {Keys & {title: string, preset: boolean, rounds: string[], can_raise: boolean, has_blinds: boolean,
 *   most_seats: number, usual_seats: number, least_chips: number, usual_chips: number, rules: string[]}} Variant
 */
