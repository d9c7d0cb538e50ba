// A hand in words: for the lines beside the table, for replays and for screen readers.
import { potName } from "../poker/table/potLabels.js";
import { isolated, listed, ROUNDS } from "../poker/wording.js";
import { cardNames } from "../ui/cardNames.js";
import { amount } from "../ui/format.js";

/** @typedef {import("./types.js").Moment} Moment */
/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {{key: string, kind: "hand" | "cards" | "move" | "result", text: string, spoken: string}} Line `key` is unique in a room. */

/** @type {Record<string, string>} */
const SUITS = { C: "♣", D: "♦", H: "♥", S: "♠" };
/** @type {Record<string, [number, number]>} */
const BOARD_CARDS = { flop: [0, 3], turn: [3, 4], river: [4, 5] };
/** The verb of each move, and the words after it. @type {Record<string, (chips: string) => [string, string?]>} */
const MOVES = {
  ante: (chips) => ["post", `the ante, ${chips}`],
  small_blind: (chips) => ["post", `the small blind, ${chips}`],
  big_blind: (chips) => ["post", `the big blind, ${chips}`],
  stay: () => ["stay"],
  fold: () => ["fold"],
  check: () => ["check"],
  call: (chips) => ["call", chips],
  bet: (chips) => ["bet", chips],
  raise: (chips) => ["raise", `to ${chips}`],
};

/** The selector after each suit keeps a phone from drawing it as an emoji. @param {(string | null)[]} cards */
const symbols = (cards) => cards.map((card) => card && `${card.slice(0, -1)}${SUITS[card.slice(-1)]}\ufe0e`).join(" ");

/**
 * Every line of a hand so far. The table must not have the reader's own cards filled in, unless all have seen them.
 * @param {Moment} table @param {number | null} you The reader's seat. @param {(string | null)[]} [ownCards]
 * @returns {Line[]}
 */
export function handLines(table, you, ownCards) {
  if (table.phase === "waiting") return [];
  /** @type {Line[]} */
  const lines = [];
  /** @param {string} key @param {Line["kind"]} kind @param {string} text */
  const add = (key, kind, text, spoken = text) => lines.push({ key: `${table.number} ${key}`, kind, text, spoken });
  /** @param {string} key @param {string} before @param {(string | null)[]} cards */
  const addCards = (key, before, cards, after = "") =>
    add(key, "cards", `${before} ${symbols(cards)}${after}`, `${before} ${cardNames(cards)}${after}.`);
  /** @param {number} number */
  const name = (number) =>
    number === you ? "You" : isolated(table.seats.find(({ seat }) => seat === number)?.name ?? `Seat ${number + 1}`);
  /** @param {number} seat @param {string} verb */
  const does = (seat, verb) => `${name(seat)} ${verb}${seat === you ? "" : "s"}`;
  /** @param {string} round */
  const addMoves = (round) => {
    for (const { id, seat, move, ...action } of table.log.filter((each) => each.round === round)) {
      const [verb, rest] = MOVES[move](amount(action.amount));
      const words = [does(seat, verb), rest].filter(Boolean).join(" ");
      const person = table.seats.find((each) => each.seat === seat)?.kind === "person";
      const why = action.timed_out ? (person ? " (out of time)" : " (no answer)") : "";
      add(`move ${id}`, "move", `${words}${action.all_in ? ", all in" : ""}${why}.`);
    }
  };

  add("deal", "hand", `Hand ${amount(table.number)}`, `Hand ${amount(table.number)}.`);
  if (ownCards?.[0]) addCards("own", "You have", ownCards);
  addMoves("preflop");
  for (const [round, [from, to]] of Object.entries(BOARD_CARDS)) {
    if (table.board.length < to) break;
    addCards(round, `${ROUNDS[round]}:`, table.board.slice(from, to));
    addMoves(round);
  }
  const paid = table.phase !== "playing";
  for (const { seat, cards, hand, mucked } of table.seats) {
    const named = paid && hand ? ` (${hand.toLowerCase()})` : "";
    if (cards[0]) addCards(`shows ${seat}`, does(seat, "show"), cards, named);
    else if (mucked) add(`mucks ${seat}`, "move", `${does(seat, "muck")}.`);
  }
  table.pots.forEach(({ chips, winners = [] }, index) => {
    if (!paid || winners.length === 0) return;
    const winner = table.seats.find(({ seat }) => seat === winners[0]);
    const who = winners.length > 1 ? `${listed(winners.map(name))} split` : does(winners[0], "win");
    const pot = table.pots.length > 1 ? ` (${potName(index, table.pots.length).toLowerCase()} pot)` : "";
    const hand = winner?.best?.length ? `: ${winner.hand?.toLowerCase()}` : "";
    add(`pot ${index}`, "result", `${who} ${amount(chips)}${pot}${hand}.`);
  });
  return lines;
}

/** What a player needs in order to decide, for a screen reader. @param {Moment} table @param {number} price */
export function choiceInWords({ legal, pot }, price) {
  const raise = legal?.min_raise
    ? ` You can raise to ${amount(legal.min_raise)}, up to ${amount(legal.max_raise)}.`
    : "";
  return `${price ? `${amount(price)} to call` : "You can check"}. The pot is ${amount(pot)}.${raise}`;
}

/** The whole table, for a screen reader. It has the reader's own cards filled in. @param {Moment} table @param {Seat} [mine] */
export function tableInWords({ seats, board, pot, active }, mine) {
  const own = seats.find(({ seat }) => seat === mine?.seat);
  const others = seats.filter((seat) => seat !== own && (seat.status === "in" || seat.status === "all_in"));
  const acting = others.find(({ seat }) => seat === active);
  return [
    own?.cards[0] && `You have ${cardNames(own.cards)}.`,
    own && `You have ${amount(own.chips)} chips.`,
    board.length > 0 && `The board is ${cardNames(board)}.`,
    `The pot is ${amount(pot)}.`,
    ...others.map(({ name, chips, bet }) => `${name} has ${amount(chips)}${bet ? ` and has bet ${amount(bet)}` : ""}.`),
    acting && `${acting.name} is to act.`,
  ]
    .filter(Boolean)
    .join(" ");
}
