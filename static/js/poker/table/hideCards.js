import { cardNames } from "../../ui/cardNames.js";
import { amount } from "../../ui/format.js";

/** @typedef {import("../types.js").Frame} Frame */

/** @type {Record<string, (bet: string) => string>} */
const MOVES = {
  stay: () => "stays",
  fold: () => "folds",
  check: () => "checks",
  call: () => "calls",
  bet: (bet) => `bets ${bet}`,
  raise: (bet) => `raises to ${bet}`,
  small_blind: () => "posts the small blind",
  big_blind: () => "posts the big blind",
};

/** The server's commentary names hands and favourites. This says only what the agents can see. @param {Frame} frame */
function publicCommentary(frame) {
  if (frame.event === "deal") return `Game ${amount(frame.number)} is dealt.`;
  if (frame.event === "board")
    return `The ${frame.round}: ${cardNames(frame.board.slice(frame.round === "flop" ? 0 : -1))}.`;
  if (frame.event === "move" && frame.actor !== null) {
    const { agent, move, bet, status } = frame.seats[frame.actor];
    return `${agent} ${MOVES[move ?? ""]?.(amount(bet)) ?? "moves"}${status === "all_in" ? " and is all-in" : ""}.`;
  }
  const winner = frame.seats.find(({ status }) => status === "in" || status === "all_in");
  return frame.event === "payout" && winner ? `${winner.agent} wins: all the others have folded.` : frame.commentary;
}

/** The frame for a spectator who hides the hole cards: they turn over only at a showdown. @param {Frame} frame @returns {Frame} */
export function hideCards(frame) {
  const showdown = frame.seats.some(({ best }) => best.length > 0);
  return {
    ...frame,
    commentary: showdown ? frame.commentary : publicCommentary(frame),
    pots: showdown ? frame.pots : frame.pots.map((pot) => ({ ...pot, chances: null })),
    seats: frame.seats.map((seat) =>
      showdown && seat.status !== "folded"
        ? seat
        : { ...seat, cards: seat.cards.map(() => null), chance: null, hand: null },
    ),
  };
}
