/** @typedef {import("../../poker/types.js").Frame} Frame */

/** The frame for a spectator who hides the hole cards: they turn over only at a showdown. @param {Frame} frame @returns {Frame} */
export function hideCards(frame) {
  const showdown = frame.seats.some(({ best }) => best.length > 0);
  return {
    ...frame,
    commentary: frame.plain_commentary,
    pots: showdown ? frame.pots : frame.pots.map((pot) => ({ ...pot, chances: null })),
    seats: frame.seats.map((seat) =>
      showdown && seat.status !== "folded"
        ? seat
        : { ...seat, cards: seat.cards.map(() => null), chance: null, hand: null },
    ),
  };
}
