// This page's part in the deal: it adds randomness, notes every card that it shows, and checks them when the hand ends.
import { DeckNotes, settled } from "../../fair/DeckNotes.js";
import { seatOf, withOwnCards } from "../seats.js";
import { checkCards } from "./checkCards.js";

/** @typedef {import("../../net/connection.js").Connection} Connection */
/** @typedef {import("./checkCards.js").Seen & {order: number[], made: string}} Extra `order` has the seats in the order of the deal; `made`, the ranks and suits. */
/** @typedef {import("../../fair/DeckNotes.js").Note & Partial<Extra>} Note */

/** @type {import("../../fair/DeckNotes.js").Verdict} */
const NOT_YET = { status: "pending", reason: "The cards that you see are checked when the hand ends." };

/** The seats that are dealt in, from the left of the button. @param {import("../types.js").Table} table */
function dealingOrder({ seats, button }) {
  const dealt = seats.filter(({ cards }) => cards.length > 0).map(({ seat }) => seat);
  const first = dealt.findIndex((seat) => seat > (button ?? 0));
  return first < 0 ? dealt : [...dealt.slice(first), ...dealt.slice(0, first)];
}

export class CardChecker {
  /** The decks whose proof has been asked for. @type {Set<number>} */
  #asking = new Set();

  /** @param {string} code The room's. */
  constructor(code) {
    /** @type {DeckNotes<Extra>} */
    this.notes = new DeckNotes(code);
  }

  /** Called with every state, including those that are never drawn. @param {Connection} connection @param {import("../types.js").HoleCards | null} own */
  observe(connection, own) {
    /** @type {import("../types.js").Table} */
    const table = connection.state?.table;
    const { next, current } = table.fair;
    if (next) this.#see(next, table.variant);
    if (next && seatOf(table, connection.member)) this.notes.contribute(next, connection);
    if (current && table.phase !== "waiting") {
      this.#noteCards(this.#see({ ...current, contributions: [] }, table.variant), withOwnCards(table, own));
    }
    for (const note of this.notes.all) {
      const ended = note.deck < table.number || (note.deck === table.number && table.phase !== "playing");
      if (ended && note.cards?.length) this.#check(note, connection);
      else if (ended && note.deck < table.number) this.notes.forget(note);
    }
    this.notes.save();
  }

  /**
   * Other cards need another commitment. That is safe until the values are sealed, as the server then knows none of them.
   * @param {import("../../fair/DeckNotes.js").PublicDeck} deck @param {import("../types.js").Variant} variant
   */
  #see(deck, { ranks, suits }) {
    const note = this.notes.see(deck, false);
    const made = `${ranks} ${suits}`;
    if (note.made && note.made !== made && !note.hashes && !note.cards) {
      Object.assign(note, { commitment: deck.commitment, made: undefined, size: undefined });
    }
    note.made ??= made;
    note.size ??= ranks.length * suits;
    return this.notes.see(deck, Boolean(deck.sealed));
  }

  /** @param {Note} note @param {import("../types.js").Table} table */
  #noteCards(note, table) {
    note.order ??= dealingOrder(table);
    note.cards ??= [];
    const { order, cards } = note;
    const hole = order.flatMap((number) => {
      const held = table.seats.find(({ seat }) => seat === number)?.cards ?? [];
      return Array.from({ length: table.variant.hole_cards }, (_, index) => held[index]);
    });
    [...hole, ...table.board].forEach((card, number) => {
      if (!card || cards.some((seen) => seen[0] === number && seen[1] === card)) return;
      cards.push([number, card]);
      if (note.verdict?.status !== "failed") note.verdict = NOT_YET;
    });
  }

  /** A request that fails is made again at the next state. @param {Note} note @param {Connection} connection */
  async #check(note, connection) {
    if (settled(note) || this.#asking.has(note.deck)) return;
    this.#asking.add(note.deck);
    // A card that is shown while the proof is on its way may be missing from it.
    const cards = [...(note.cards ?? [])];
    const { proof } = await connection.request("proof", { number: note.deck });
    this.#asking.delete(note.deck);
    if (!proof) return;
    if (cards.length === note.cards?.length) note.verdict = checkCards({ ...note, cards, size: note.size ?? 0 }, proof);
    else this.#check(note, connection);
    this.notes.save();
  }
}
