// Puts a moment of a hand into the shape that the shared poker table draws.
import { ordinal } from "../../ui/format.js";

/** @typedef {import("../types.js").Moment} Moment */
/** @typedef {import("../types.js").Seat} Seat */

/** @param {Moment} table */
function eventOf({ phase, round, log }) {
  if (phase === "waiting") return null;
  if (phase !== "playing") return "payout";
  const moved = log.some((action) => action.round === round && !/blind|ante/.test(action.move));
  return moved ? "move" : round === "preflop" ? "deal" : "board";
}

/**
 * `paying` is the one pot whose winners are marked, or null for all of them.
 * @param {Moment} table @param {number | null} paying @returns {import("../../poker/table/types.js").Frame}
 */
export function frameOf(table, paying) {
  const { number, round, button, active, blinds, board, pot, pots, log } = table;
  const event = eventOf(table);
  const winners = paying === null ? null : pots[paying].winners;
  const seats = table.seats.map((seat) => ({
    ...seat,
    agent: seat.name,
    // A seat that is not dealt in is not out of the game, as an agent in a tournament would be.
    status: seat.status !== "out" ? seat.status : event ? "not_dealt" : "in",
    hand: seat.hand ?? null,
    best: (!winners || winners.includes(seat.seat) ? seat.best : null) ?? [],
    chance: pots[0]?.chances?.[pots[0].seats.indexOf(seat.seat)] ?? null,
  }));
  // It grows with every move, every card and the payout, and stays as it is when someone chats or sits down.
  const frame = (log.at(-1)?.id ?? 0) + board.length + (event === "payout" ? 1 : 0);
  return { number, frame, event, round, button, active, blinds, board, pot, pots: pots.length > 1 ? pots : [], seats };
}

/** What the others should know about a seat, in a word or two. @param {Seat} seat @param {Moment} table */
function noteOf(seat, { phase, log }) {
  if (seat.cards[0] && seat.hand) return undefined;
  if (seat.left) return "Left";
  if (seat.rank) return ordinal(seat.rank);
  if (seat.error) return "Broken";
  if (seat.remote === "stalled") return "Stalled";
  if (seat.remote === "away" || seat.connected === false) return "Away";
  if (seat.sitting_out) return "Sits out";
  if (seat.timed_out && log.filter((each) => each.seat === seat.seat).at(-1)?.sitting_out) return "Sat out";
  if (seat.timed_out) return seat.kind === "person" ? "Timed out" : "No answer";
  if (seat.mucked) return "Mucked";
  if (seat.rebuying) return "Rebuys";
  if (seat.status !== "out" || phase === "waiting") return undefined;
  return seat.chips === 0 ? "No chips" : seat.waiting ? "Waits" : "Next hand";
}

/** @param {Moment} table @returns {Record<number, string | undefined>} */
export const notesOf = (table) => Object.fromEntries(table.seats.map((seat) => [seat.seat, noteOf(seat, table)]));
