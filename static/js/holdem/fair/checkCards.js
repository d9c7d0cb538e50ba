// The check of docs/players/fair-shuffle.md for the cards of one hand, with no DOM and no sockets.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { commit, isValue, shuffled, shuffleKey } from "../../fair/shuffle.js";
import { cardName } from "../../ui/cardNames.js";
import { plural } from "../../ui/format.js";

/**
 * @typedef {object} Proof
 * @property {{hash: string, value: string | null}[]} contributions
 * @property {string[]} hashes
 * @property {Record<string, string>} salts
 */
/** @typedef {{cards: [number, string][], size: number}} Seen Each card that the page showed, with its number in the deal, and the size of the deck. */

const PLACES = Array.from({ length: 52 }, (_, place) => place);

/** Why the proof does not fit what the page saw, if it does not. @param {import("../../fair/DeckNotes.js").Note & Seen} note @param {Proof} proof */
function fault({ commitment, hashes: sealed, cards, size }, { contributions, hashes, salts }) {
  if (hashes?.length !== size || !hashes.every(isValue) || commit(hashes.join("")) !== commitment)
    return "The deck is not the one that the server committed to.";
  if (sealed && `${contributions.map(({ hash }) => hash)}` !== `${sealed}`)
    return "The players’ values are not the ones that were sealed.";
  if (contributions.some(({ hash, value }) => value !== null && (!isValue(value) || commit(value) !== hash)))
    return "A player’s value does not match its hash.";
  if (new Set(cards.map(([, card]) => card)).size < cards.length) return "The same card was dealt twice.";
  const values = contributions.map(({ value }) => value);
  const order = shuffled(PLACES, shuffleKey(commitment, values)).filter((place) => place < size);
  const wrong = cards.find(([number, card]) => {
    const salt = salts[number];
    return (
      !isValue(salt) || bytesToHex(sha256(concatBytes(hexToBytes(salt), utf8ToBytes(card)))) !== hashes[order[number]]
    );
  });
  return wrong && `The ${cardName(wrong[1])} is not the card that the shuffle put there.`;
}

/** @param {import("../../fair/DeckNotes.js").Note & Seen} note @param {Proof} proof @returns {import("../../fair/DeckNotes.js").Verdict} */
export function checkCards(note, proof) {
  const reason = fault(note, proof);
  if (reason) return { status: "failed", reason };
  const included = proof.contributions.some(({ value }) => value !== null && value === note.value);
  const withheld = proof.contributions.filter(({ value }) => value === null).length;
  const sentences = [
    `The ${plural(note.cards.length, "card")} that you saw came from the committed deck.`,
    included ? "Your browser’s value was part of the shuffle." : "Your browser added no value to this shuffle.",
    withheld > 0 && `${plural(withheld, "sealed value")} did not reach the server in time.`,
  ];
  return { status: "verified", reason: sentences.filter(Boolean).join(" ") };
}
