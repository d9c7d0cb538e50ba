// What a table and its hands mean, in words and figures.

/** @typedef {import("./types.js").Hand} Hand */
/** @typedef {import("./types.js").Table} Table */

export const SEATS = 6;

/** The points of cards that the page is still laying out; the server gives all others. @param {(string | null)[]} cards */
export function count(cards) {
  const ranks = cards.flatMap((card) => (card ? [card.slice(0, -1)] : []));
  const hard = ranks.reduce((sum, rank) => sum + (rank === "A" ? 1 : Number(rank) || 10), 0);
  const soft = ranks.includes("A") && hard <= 11;
  return { cards, points: soft ? hard + 10 : hard, soft };
}

/** @param {Hand} hand */
export function total({ points, soft, natural, result }) {
  if (natural) return "Blackjack";
  if (points > 21) return `${points} bust`;
  return soft && points < 21 && !result ? `soft ${points}` : `${points}`;
}

/** @param {Table} table */
export const betweenRounds = ({ phase }) => phase === "waiting" || phase === "done";

/** @param {Table} table @param {string} member */
export const seatOf = (table, member) => table.seats.find((seat) => seat.member === member && !seat.left);

/** Whether a player has said that they are in the coming round. @param {import("./types.js").Seat} seat */
export const isIn = (seat) => seat.ready || Boolean(seat.bet);

/** The chips that a player has out: on the round in play, or on the next. @param {Table} table @param {import("./types.js").Seat | undefined} seat */
export const staked = (table, seat) =>
  betweenRounds(table) ? (seat?.bet ?? 0) : (seat?.hands ?? []).reduce((sum, { bet }) => sum + (bet ?? 0), 0);

/** The players whom the coming round is waiting for. @param {Table} table */
export const awaited = ({ seats }) => seats.filter((seat) => seat.connected && !seat.sitting_out && !isIn(seat));

/** The dealer's hand, marked if it is a Blackjack. @param {Pick<Table, "rules" | "dealer">} table @returns {Hand} */
export const dealerHand = ({ rules, dealer }) => ({
  ...dealer,
  natural: rules === "casino" && dealer.cards.length === 2 && dealer.points === 21,
});

/** What a seat's insurance won or lost, once the round is over. @param {import("./types.js").Seat} seat */
export function insuranceNet({ insurance, net, hands }) {
  if (!insurance || typeof net !== "number") return null;
  return net > hands.reduce((sum, hand) => sum + (hand.net ?? 0), 0) ? 2 * insurance : -insurance;
}

/** How a round went for a seat as a whole. @param {import("./types.js").Seat} seat */
export function outcome({ hands, net }) {
  if (typeof net !== "number") return hands[0]?.result ?? null;
  if (net === 0) return "tie";
  return net > 0 ? "win" : "lose";
}
