// This page's part in the fair shuffle: it adds randomness, notes what the server promised, and checks each deck.
import { makeContribution } from "../../fair/shuffle.js";
import { verifyDeck } from "../../fair/verify.js";
import { boot } from "../../ui/page.js";
import { recallJson, remember } from "../../ui/stored.js";
import { seatOf } from "../hands.js";
import { readHistory } from "../history/pages.js";

/** @typedef {import("../types.js").Table} Table */
/** @typedef {import("../../room/types.js").Routes} Routes */
/** @typedef {import("../../net/connection.js").Connection} Connection */

/**
 * @typedef {import("../../fair/verify.js").Seen & {
 *   deck: number, after: number, tables: import("../../fair/verify.js").Table[], hash?: string, committed?: boolean,
 *   verdict?: import("../../fair/verify.js").Verdict}} Note
 * What was seen of one deck. Its rounds, and the one before them, come `after` that round.
 */

const VERDICTS_KEPT = 30;
const MOST_ROUNDS_IN_A_SHOE = 104;
const KEY = `shuffles.${boot.code}`;

/** @param {import("../types.js").Deck} deck */
const hashesOf = (deck) => deck.contributions.map(({ hash }) => hash);

/** @param {Note} note */
const settled = ({ verdict }) => verdict !== undefined && verdict.status !== "pending";

class Witness {
  /** Oldest first. They outlive a reload, since a value once promised must be revealed. @type {Note[]} */
  notes = recallJson(KEY, [], "sessionStorage");
  /** @type {Set<() => void>} */
  listeners = new Set();
  /** Requests under way, and checks already tried at this point of the game. @type {Set<string>} */
  #tried = new Set();
  /** The round of the state before. @type {number | undefined} */
  #round;

  /** Called with every state, including those that are never drawn. @param {Connection} line @param {Routes} routes */
  observe(line, routes) {
    /** @type {Table} */
    const table = line.state?.table;
    const { next, current, last } = table.fair;
    const deckLasts = table.rules === "casino" ? MOST_ROUNDS_IN_A_SHOE : 1;
    if (current) this.#seal(this.#note(current, table.round - 1 - deckLasts), current);
    if (next) {
      const note = this.#note(next, 0);
      if (!note.hashes) note.after = Math.max(0, table.round - 1);
      if (next.sealed) this.#seal(note, next);
      if (seatOf(table, line.member)) this.#contribute(note, next, line);
    }
    this.#noteCards(table, (current ?? last)?.deck);
    this.#round = table.round;
    for (const note of this.notes) {
      const retired = note.deck !== next?.deck && note.deck !== current?.deck;
      if (retired) this.#check(note, routes, `${table.round} ${table.phase}`);
    }
    this.#save();
  }

  /** The room has closed, so every deck is retired. @param {Routes} routes */
  close(routes) {
    for (const note of this.notes) this.#check(note, routes, "closed");
  }

  /** @param {import("../types.js").Deck} deck @param {number} after */
  #note({ deck, commitment }, after) {
    const known = this.notes.find((note) => note.deck === deck);
    /** @type {Note} */
    const note = known ?? { deck, commitment, after: Math.max(0, after), tables: [] };
    if (!known) this.notes.push(note);
    return note;
  }

  /** Only the first sealed list counts. @param {Note} note @param {import("../types.js").Deck} deck */
  #seal(note, deck) {
    note.hashes ??= hashesOf(deck);
    note.decks ??= deck.decks;
  }

  /** @param {Note} note @param {import("../types.js").Deck} next @param {Connection} line */
  #contribute(note, next, line) {
    const { deck } = next;
    if (note.hashes) {
      const unchanged = next.sealed && `${hashesOf(next)}` === `${note.hashes}` && next.commitment === note.commitment;
      if (unchanged && note.hash && note.hashes.includes(note.hash))
        this.#send(line, "reveal", { deck, value: note.value });
      return;
    }
    // Another tab of the same person may replace this hash; answering in kind would never end.
    if (note.committed && next.contributions.some(({ member }) => member === line.member)) return;
    if (!note.value) Object.assign(note, makeContribution());
    note.committed = true;
    this.#send(line, "commit", { deck, hash: note.hash });
  }

  /** @param {Connection} line @param {string} type @param {{deck: number, hash?: string, value?: string}} fields */
  async #send(line, type, fields) {
    const errand = `${type} ${fields.deck}`;
    if (this.#tried.has(errand)) return;
    this.#tried.add(errand);
    const { ok } = await line.request(type, fields);
    if (!ok || type === "commit") this.#tried.delete(errand);
  }

  /** @param {Table} table @param {number | undefined} deck the one that it was dealt from */
  #noteCards({ round, phase, dealer, seats }, deck) {
    const note = this.notes.find((each) => each.deck === deck);
    if (!note || settled(note) || dealer.cards.length === 0) return;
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
  }

  /** @param {Note} note @param {Routes} routes @param {string} moment */
  async #check(note, routes, moment) {
    const errand = `check ${note.deck} ${moment}`;
    if (settled(note) || this.#tried.has(errand)) return;
    this.#tried.add(errand);
    try {
      const limit = note.decks === 1 ? 16 : MOST_ROUNDS_IN_A_SHOE;
      const { rounds, decks } = await readHistory(routes.get, note.after, limit, (read) =>
        read.some(({ deck }) => deck > note.deck),
      );
      if (!settled(note))
        this.#judge(
          note,
          decks.find((each) => each.deck === note.deck),
          rounds,
        );
    } catch {
      this.#tried.delete(errand);
    }
    this.#save();
  }

  /** @param {Note} note @param {import("../types.js").Deck | undefined} deck @param {import("../history/pages.js").Round[]} rounds */
  #judge(note, deck, rounds) {
    if (deck) note.verdict = verifyDeck(deck, rounds, note);
    else if (note.tables.length === 0) this.notes = this.notes.filter((each) => each !== note);
    else
      note.verdict = {
        status: "failed",
        reason: "It was dealt from, but is not in the history.",
        checked: 0,
        included: false,
      };
    if (settled(note)) note.tables = [];
  }

  #save() {
    const forgotten = this.notes.filter(({ verdict }) => verdict?.status === "verified").slice(0, -VERDICTS_KEPT);
    this.notes = this.notes.filter((note) => !forgotten.includes(note));
    remember(KEY, JSON.stringify(this.notes), "sessionStorage");
    for (const listener of this.listeners) listener();
  }
}

export const witness = new Witness();
