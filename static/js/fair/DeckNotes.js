// This page's part in the shuffle of any game: it adds randomness, and notes what the server committed to.
import { useLayoutEffect, useState } from "preact/hooks";
import { recallJson, remember } from "../ui/stored.js";
import { makeContribution } from "./shuffle.js";

/** @typedef {import("../net/connection.js").Connection} Connection */
/** @typedef {{status: "pending" | "verified" | "failed", reason: string}} Verdict */

/**
 * A deck as the state shows it.
 * @typedef {{deck: number, commitment: string, contributions: {member?: string, hash: string}[], sealed?: boolean}} PublicDeck
 */

/**
 * What this page saw of one deck. A game may add fields of its own, and they are saved too.
 * @typedef {object} Note
 * @property {number} deck
 * @property {string} commitment As it was first shown.
 * @property {string[]} [hashes] The list as it was first sealed.
 * @property {string} [value] This page's secret value.
 * @property {string} [hash] The hash of that value.
 * @property {Verdict} [verdict] Set by the game, once the deck is in use.
 */

const VERDICTS_KEPT = 30;

/** @param {PublicDeck} deck */
const hashesOf = (deck) => deck.contributions.map(({ hash }) => hash);

/** Whether the check of a deck has a final result. @param {Note} note */
export const settled = ({ verdict }) => verdict !== undefined && verdict.status !== "pending";

/** @template [Extra={}] */
export class DeckNotes {
  /** Oldest first. They outlive a reload, since a value must be revealed once its hash is sent. @type {(Note & Partial<Extra>)[]} */
  all;
  #key;
  /** @type {Set<() => void>} */
  #listeners = new Set();
  /** Requests that are under way, and reveals that are done. @type {Set<string>} */
  #sent = new Set();
  /** Sends this page's hash again, if another page of the same person has replaced it. @type {(() => void) | null} */
  #commitAgain = null;

  /** @param {string} code The room's. */
  constructor(code) {
    this.#key = `shuffles.${code}`;
    this.all = recallJson(this.#key, [], "sessionStorage");
    // Only the page that made a value can reveal it, so the hash must be from a page that will still be open: the one
    // in use, or the one that remains when another tab notes in the browser's storage that it is closing.
    for (const type of ["pointerdown", "keydown", "focus", "storage"]) {
      addEventListener(type, () => this.#commitAgain?.(), true);
    }
  }

  /** @param {number | undefined} deck */
  find(deck) {
    return this.all.find((note) => note.deck === deck);
  }

  /** The note of a deck, made at first sight. Only the first sealed list counts. @param {PublicDeck} deck @param {boolean} sealed */
  see(deck, sealed) {
    let note = this.find(deck.deck);
    if (!note) {
      note = /** @type {Note & Partial<Extra>} */ ({ deck: deck.deck, commitment: deck.commitment });
      this.all.push(note);
    }
    if (sealed) note.hashes ??= hashesOf(deck);
    return note;
  }

  /** Call with every state while seated: sends `commit` for the next deck, and `reveal` once it is sealed. @param {PublicDeck} next @param {Connection} connection */
  contribute(next, connection) {
    const { deck } = next;
    const note = this.see(next, Boolean(next.sealed));
    this.#commitAgain = null;
    if (note.hashes) {
      const unchanged = next.sealed && `${hashesOf(next)}` === `${note.hashes}` && next.commitment === note.commitment;
      if (unchanged && note.hash && note.hashes.includes(note.hash))
        this.#send(connection, "reveal", { deck, value: note.value });
      return;
    }
    const listed = next.contributions.find(({ member }) => member === connection.member)?.hash;
    const commit = () => this.#send(connection, "commit", { deck, hash: note.hash });
    if (!note.value) {
      Object.assign(note, makeContribution());
      commit();
    } else if (!listed) commit();
    // If each of two pages put its own hash back at once, it would never end.
    else if (listed !== note.hash) this.#commitAgain = commit;
  }

  /** @param {Note} note */
  forget(note) {
    this.all = this.all.filter((each) => each !== note);
  }

  /** Call after any change: stores the notes, and redraws whatever shows them. */
  save() {
    const old = this.all.filter(({ verdict }) => verdict?.status === "verified").slice(0, -VERDICTS_KEPT);
    this.all = this.all.filter((note) => !old.includes(note));
    remember(this.#key, JSON.stringify(this.all), "sessionStorage");
    for (const listener of this.#listeners) listener();
  }

  /** @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** @param {Connection} connection @param {string} type @param {{deck: number, hash?: string, value?: string}} fields */
  async #send(connection, type, fields) {
    const request = `${type} ${fields.deck}`;
    if (this.#sent.has(request)) return;
    this.#sent.add(request);
    const { ok } = await connection.request(type, fields);
    if (!ok || type === "commit") this.#sent.delete(request);
  }
}

/** The decks that have a verdict: any that failed, and then the latest first. @param {DeckNotes<any>} notes */
export function useVerdicts(notes) {
  const [, redraw] = useState({});
  useLayoutEffect(() => notes.subscribe(() => redraw({})), [notes]);
  return /** @type {Note[]} */ (notes.all)
    .flatMap(({ deck, commitment, verdict }) => (verdict ? [{ deck, commitment, ...verdict }] : []))
    .sort((a, b) => +(b.status === "failed") - +(a.status === "failed") || b.deck - a.deck);
}
