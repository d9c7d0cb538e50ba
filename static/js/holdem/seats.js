// Questions about who sits at the table.

/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").Table} Table */

/** @param {{seats: Seat[]}} table @param {string} member */
export const seatOf = ({ seats }, member) => seats.find((seat) => seat.member === member && !seat.left);

/** Whether a seat still has decisions to make in this hand. @param {Table} table @param {Seat} seat */
export const stillBetting = (table, seat) => table.active !== null && seat.status === "in";

/** What it would cost a seat to stay, if it were to act now. @param {Table} table @param {Seat} seat */
export function priceFor({ active, legal, blinds, round, seats, variant }, seat) {
  if (legal && active === seat.seat) return legal.to_call;
  if (!variant.can_raise) return seat.move ? 0 : 1;
  const highest = Math.max((round === "preflop" && blinds?.big) || 0, ...seats.map(({ bet }) => bet));
  return Math.min(seat.chips, highest - seat.bet);
}

/** @param {Table} table */
export const finishedHands = ({ number, phase }) => number - (phase === "playing" ? 1 : 0);

/** @param {Table} table */
export const tournamentBegun = ({ options, begun }) => options.format === "tournament" && begun;

/** Those who are out of a tournament give their seats to newcomers. @param {Table} table */
export const freeSeats = ({ options, seats }) => options.seats - seats.filter(({ rank }) => !rank).length;

/** @param {Table} table */
export const choosesBuyIn = ({ options }) => options.min_buy_in < options.max_buy_in;

/** @param {Table} table @param {string | null} member */
export const requestOf = ({ requests }, member) => requests.find((request) => request.member === member);

/** In a tournament, that is to enter again. @param {Table} table @param {Seat} seat */
export const mayRebuy = (table, seat) =>
  !requestOf(table, seat.member) &&
  (table.options.format === "cash"
    ? seat.chips < table.options.max_buy_in && !seat.rebuying
    : Boolean(seat.rank) && table.takes_entries);

/** Asks how many chips, if there is a choice. @param {import("./types.js").Room} room */
export const rebuy = (room) => (choosesBuyIn(room.state.table) ? room.open("rebuy") : room.send("rebuy"));

/** Whether a seat has too few chips for another hand. @param {Table} table @param {Seat} seat */
export function outOfChips({ phase, variant }, seat) {
  const inHand = phase === "playing" && seat.status !== "out" && seat.status !== "folded";
  return !inHand && seat.chips < variant.least_chips;
}

/** Why no hand can be dealt, and what would change that. @param {Table} table */
export function waitsFor(table) {
  if (table.ready > 1) return table.clock?.on_break ? ["On a break", "Play goes on when it ends"] : null;
  if (table.standings.filter(({ out_after }) => out_after === null).length === 1)
    return ["One player is left", "They win, unless someone enters in time"];
  if (tournamentBegun(table)) return ["Everyone is sitting out", "Play goes on when one is back"];
  return ["Waiting for players", "A hand needs two"];
}

/** The table with the reader's own cards face up. @template {import("./types.js").Moment} T @param {T} table @param {import("./types.js").HoleCards | null} own @returns {T} */
export function withOwnCards(table, own) {
  if (own?.number !== table.number) return table;
  const seats = table.seats.map((seat) =>
    seat.seat === own.seat && seat.cards.length > 0 ? { ...seat, cards: own.cards } : seat,
  );
  return { ...table, seats };
}

/** A stand-in may only follow a night that has ended. @param {import("./types.js").Room} room */
export function mayStartNight({ state: { table }, may, isStandIn }) {
  return may("new_night") && table.begun && (!isStandIn || table.night.ended || table.phase === "over");
}
