// A hand in words: for the lines beside the table, for replays and for screen readers.
import { cardNames } from "../ui/cardNames.js";
import { amount } from "../ui/format.js";

/** @typedef {import("./types.js").Moment} Moment */
/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {{key: string, kind: string, text: string, spoken: string}} Line `key` is unique in a room. */

const LETTERS = "CDHS";
const SYMBOLS = "♣♦♥♠";

/** The server begins a player's line with the name, between marks, and a verb. @param {string} text */
const addressed = (text) => text.replace(/^\u2068.*?\u2069 (\w+)s\b/, "You $1").replace(" and is ", " and are ");

/**
 * The server's lines of a hand, for one reader.
 * @param {Moment} table @param {number | null} you The reader's seat. @param {string[]} [ownCards] @returns {Line[]}
 */
export function handLines({ phase, number, lines }, you, ownCards) {
  if (phase === "waiting") return [];
  /** @param {string} kind @param {string} words @returns {Line} */
  const line = (kind, words, id = 0) => ({
    key: `${number} ${kind} ${id}`,
    kind,
    // The selector after each suit keeps a phone from drawing it as an emoji.
    text: words.replace(/[♣♦♥♠]/g, "$&\ufe0e"),
    spoken: words.replace(
      /( (10|\w)[♣♦♥♠])+/g,
      (cards) => ` ${cardNames(swap(cards, SYMBOLS, LETTERS).trim().split(" "))}`,
    ),
  });
  return [
    line("hand", `Hand ${amount(number)}.`),
    ...(ownCards ? [line("own", `You have ${swap(ownCards.join(" "), LETTERS, SYMBOLS)}.`)] : []),
    ...lines.map(({ kind, id, seat, text }) => line(kind, seat === you ? addressed(text) : text, id)),
  ];
}

/** @param {string} cards @param {string} from @param {string} to */
const swap = (cards, from, to) => [...cards].map((character) => to[from.indexOf(character)] ?? character).join("");

/** What a player needs in order to decide, for a screen reader. @param {Moment} table @param {number} price */
export function choiceInWords({ legal, pot }, price) {
  const { min_raise = 0, max_raise = 0 } = legal ?? {};
  const most = max_raise > min_raise ? `, up to ${amount(max_raise)}` : "";
  const raise = min_raise ? ` You can raise to ${amount(min_raise)}${most}.` : "";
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
