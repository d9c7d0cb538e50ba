// Notes the cards that this page is shown, and checks each deck against them once it is retired.
import { DeckNotes, settled } from "../../fair/DeckNotes.js";
import { verifyDeck } from "../../fair/verify.js";
import { boot } from "../../ui/page.js";
import { seatOf } from "../hands.js";
import { readHistory } from "../history/pages.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../../room/types.js").Routes} Routes */

/**
 * @typedef {object} SeenCards
 * @property {number} after The deck's rounds, and the one before them, come after this round.
 * @property {number} decks
 * @property {import("../../fair/verify.js").Table[]} tables
 */
/** @typedef {import("../../fair/DeckNotes.js").Note & Partial<SeenCards>} Note */

const MOST_ROUNDS_IN_A_SHOE = 104;
const IN_USE = "When it is finished, the server reveals its seed and this page checks every card.";

class ShuffleChecker {
  /** @type {DeckNotes<SeenCards>} */
  notes = new DeckNotes(boot.code ?? "");
  /** Checks already tried at this point of the game. @type {Set<string>} */
  #tried = new Set();
  /** The round of the state before. @type {number | undefined} */
  #round;

  /**
   * Called with every state, including those that are never drawn.
   * @param {import("../../net/connection.js").Connection} connection @param {Routes} routes
   */
  observe(connection, routes) {
    /** @type {Table} */
    const table = connection.state?.table;
    const { next, current, last } = table.fair;
    if (current) {
      const note = this.notes.see(current, true);
      note.after ??= Math.max(0, table.round - 1 - (table.rules === "casino" ? MOST_ROUNDS_IN_A_SHOE : 1));
      note.decks ??= current.decks;
    }
    if (next) {
      if (!this.notes.find(next.deck)?.hashes) this.notes.see(next, false).after = Math.max(0, table.round - 1);
      if (next.sealed) this.notes.see(next, true).decks ??= next.decks;
      if (seatOf(table, connection.member)) this.notes.contribute(next, connection);
    }
    this.#noteCards(table, (current ?? last)?.deck);
    this.#round = table.round;
    for (const note of this.notes.all) {
      const retired = note.deck !== next?.deck && note.deck !== current?.deck;
      if (retired) this.#check(note, routes, `${table.round} ${table.phase}`);
    }
    this.notes.save();
  }

  /** The room has closed, so every deck is retired. @param {Routes} routes */
  close(routes) {
    for (const note of this.notes.all) this.#check(note, routes, "closed");
  }

  /** @param {Table} table @param {number | undefined} deck the one that it was dealt from */
  #noteCards({ round, phase, dealer, seats }, deck) {
    const note = this.notes.find(deck);
    if (!note || settled(note) || dealer.cards.length === 0) return;
    note.tables ??= [];
    // Finished cards stay on show, and may be older than the deck unless this page saw them dealt.
    const sawDeal = note.tables.at(-1)?.round === round || this.#round === round - 1;
    if (phase === "done" && !sawDeal) return;
    const cards = {
      round,
      dealer: { cards: dealer.cards },
      seats: seats.flatMap(({ seat, hands }) =>
        hands.length ? [{ seat, hands: hands.map((hand) => ({ cards: hand.cards })) }] : [],
      ),
    };
    if (JSON.stringify(cards) !== JSON.stringify(note.tables.at(-1))) note.tables.push(cards);
    note.verdict ??= { status: "pending", reason: IN_USE };
  }

  /** @param {Note} note @param {Routes} routes @param {string} moment */
  async #check(note, routes, moment) {
    const attempt = `${note.deck} ${moment}`;
    if (settled(note) || this.#tried.has(attempt)) return;
    this.#tried.add(attempt);
    try {
      const limit = note.decks === 1 ? 16 : MOST_ROUNDS_IN_A_SHOE;
      const history = await readHistory(routes.get, note.after, limit, (read) =>
        read.some(({ deck }) => deck > note.deck),
      );
      if (!settled(note)) this.#judge(note, history);
    } catch {
      this.#tried.delete(attempt);
    }
    this.notes.save();
  }

  /** @param {Note} note @param {import("../history/pages.js").Page} history */
  #judge(note, { rounds, decks }) {
    const deck = decks.find((each) => each.deck === note.deck);
    if (deck) note.verdict = verifyDeck(deck, rounds, note);
    else if (note.tables?.length)
      note.verdict = { status: "failed", reason: "It was dealt from, but is not in the history." };
    else this.notes.forget(note);
    if (settled(note)) note.tables = [];
  }
}

/** A page shows one room, so it has one checker. */
export const checker = new ShuffleChecker();
