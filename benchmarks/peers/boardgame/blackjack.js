// Classic Blackjack for boardgame.io, written to cost it as little as it can: no undo, decks and hands as strings so
// that Immer has little to copy, and one view for each state however many players are sent it.

/**
 * @typedef {{cards: string, points: number, result: string | null, tally: Record<string, number>}} Seat
 * @typedef {{phase: string, round: number, active: number | null, deck: string, dealer: string, seats: Seat[]}} Game
 * @typedef {{G: Game, playerID: string, random: {Shuffle: (cards: string[]) => string[]}}} Context
 */

const INVALID_MOVE = "INVALID_MOVE";
const RANKS = "A23456789TJQK";
const DECK = [..."SHDC"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** @param {string} cards Two characters each. */
function points(cards) {
  let total = 0;
  for (let at = 0; at < cards.length; at += 2) total += Math.min(RANKS.indexOf(cards.charAt(at)) + 1, 10);
  return cards.includes("A") && total <= 11 ? total + 10 : total;
}

/** @param {Game} G */
function draw(G) {
  const card = G.deck.slice(0, 2);
  G.deck = G.deck.slice(2);
  return card;
}

/** @param {Game} G @param {Seat} seat */
function give(G, seat) {
  seat.cards += draw(G);
  seat.points = points(seat.cards);
}

/** Pass the turn to the first seat from `first` on that has a choice, or finish the round.
 * @param {Game} G @param {number} first */
function advance(G, first) {
  for (let index = first; index < G.seats.length; index++) {
    if (/** @type {Seat} */ (G.seats[index]).points < 21) {
      G.active = index;
      return;
    }
  }
  while (points(G.dealer) < 17) G.dealer += draw(G);
  const dealer = points(G.dealer);
  for (const seat of G.seats) {
    const lead = seat.points > 21 ? -1 : dealer > 21 ? 1 : seat.points - dealer;
    seat.result = lead > 0 ? "win" : lead < 0 ? "lose" : "tie";
    seat.tally[seat.result] = (seat.tally[seat.result] ?? 0) + 1;
  }
  G.phase = "done";
  G.active = null;
}

/** @param {Context} context */
function deal({ G, playerID, random }) {
  if (G.phase === "playing" || playerID !== "0") return INVALID_MOVE;
  Object.assign(G, { phase: "playing", round: G.round + 1, deck: random.Shuffle(DECK).join(""), dealer: "" });
  for (const seat of G.seats) Object.assign(seat, { cards: "", result: null });
  for (let pass = 0; pass < 2; pass++) {
    for (const seat of G.seats) give(G, seat);
    G.dealer += draw(G);
  }
  return advance(G, 0);
}

/** @param {Context} context */
function hit({ G, playerID }) {
  if (G.active !== Number(playerID)) return INVALID_MOVE;
  give(G, /** @type {Seat} */ (G.seats[G.active]));
  return advance(G, G.active);
}

/** @param {Context} context */
function stand({ G, playerID }) {
  return G.active === Number(playerID) ? advance(G, G.active + 1) : INVALID_MOVE;
}

/** @type {WeakMap<Game, object>} */
const views = new WeakMap();

/** @param {{G: Game}} context */
function playerView({ G }) {
  let view = views.get(G);
  if (!view) {
    const dealer = G.phase === "playing" ? G.dealer.slice(0, 2) : G.dealer;
    view = { phase: G.phase, round: G.round, active: G.active, dealer, points: points(dealer), seats: G.seats };
    views.set(G, view);
  }
  return view;
}

export const blackjack = {
  name: "blackjack",
  disableUndo: true,
  /** @param {{ctx: {numPlayers: number}}} context @returns {Game} */
  setup: ({ ctx }) => ({
    phase: "waiting",
    round: 0,
    active: null,
    deck: "",
    dealer: "",
    seats: Array.from({ length: ctx.numPlayers }, () => ({
      cards: "",
      points: 0,
      result: null,
      tally: { win: 0, lose: 0, tie: 0 },
    })),
  }),
  // The moves check the turn themselves, which spares boardgame.io its turn events.
  turn: { activePlayers: { all: null } },
  moves: {
    deal: { move: deal, client: false },
    hit: { move: hit, client: false },
    stand: { move: stand, client: false },
  },
  playerView,
};
