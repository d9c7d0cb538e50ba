import { useFetched } from "../../ui/useFetched.js";

/** @typedef {{hand: string, equity?: number, opponents?: number, pot_odds?: number}} OwnHand */

/**
 * The name of the reader's hand and, where the host allows hints, its odds. An answer is used only for the cards and the
 * price that it was asked for.
 * @param {import("../types.js").Room} room @param {import("../types.js").Seat | undefined} mine @returns {OwnHand | null}
 */
export function useOwnHand(room, mine) {
  const { number, board, options, seats, active, turn } = room.state.table;
  const playing = mine?.status === "in" || mine?.status === "all_in";
  const odds = options.hints && active !== null;
  const cards = `${number} ${board.length}`;
  // The odds change as others fold. Asking at each street and at the reader's turn keeps well under the rate limit.
  const moment = `${cards} ${odds && active === mine?.seat && turn}`;
  const ask = async () => ({ cards, moment, ack: await room.insist("my_hand", odds ? { odds } : {}) });
  const answer = useFetched(async () => (playing ? ask() : null), [moment, playing, room.online, odds]).reply;
  if (!playing || answer?.cards !== cards) return null;
  const { hand, equity, opponents, pot_odds } = answer.ack;
  const stillIn = seats.filter(({ status }) => status === "in" || status === "all_in").length;
  if (!odds || stillIn < 2) return { hand };
  return { hand, equity, opponents, pot_odds: answer.moment === moment && active === mine.seat ? pot_odds : undefined };
}
