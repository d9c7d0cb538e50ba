// The shuffle of docs/players/fair-shuffle.md, byte for byte as in fairness.py. It avoids crypto.subtle, which plain http lacks.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const DECK = RANKS.flatMap((rank) => ["C", "D", "H", "S"].map((suit) => rank + suit));
const LABEL = utf8ToBytes("holecard-shuffle-1");
const WORD_RANGE = 1 << 16;

/**
 * Whether this is 32 bytes in lower-case hex, as every seed, value and hash is.
 * @param {unknown} text
 */
export function isValue(text) {
  return typeof text === "string" && /^[0-9a-f]{64}$/.test(text);
}

/** @param {string} value */
export function commit(value) {
  return bytesToHex(sha256(hexToBytes(value)));
}

/**
 * A secret value for one deck, and the hash that commits to it.
 * @returns {{value: string, hash: string}}
 */
export function makeContribution() {
  const value = bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
  return { value, hash: commit(value) };
}

/**
 * @param {string} seed
 * @param {(string | null | undefined)[]} values In their sealed order; a withheld one is null.
 */
export function shuffleKey(seed, values) {
  const parts = [seed, ...values].flatMap((value) => (value ? [hexToBytes(value)] : []));
  return bytesToHex(sha256(concatBytes(LABEL, ...parts)));
}

/**
 * @param {string} key
 * @param {number} refill
 * @returns {Generator<number, never>}
 */
function* words(key, refill) {
  const input = concatBytes(hexToBytes(key), new Uint8Array(8));
  const counters = new DataView(input.buffer, 32);
  counters.setUint32(0, refill);
  for (let block = 0; ; block++) {
    counters.setUint32(4, block);
    const digest = new DataView(sha256(input).buffer);
    for (let offset = 0; offset < 32; offset += 2) yield digest.getUint16(offset);
  }
}

/**
 * @template T
 * @param {T[]} unshuffled
 * @param {Generator<number, never>} stream
 */
function fisherYates(unshuffled, stream) {
  const left = [...unshuffled];
  const picked = [];
  for (let size = left.length; size > 1; size--) {
    let word = stream.next().value;
    while (word >= WORD_RANGE - (WORD_RANGE % size)) word = stream.next().value;
    // The swap of Fisher-Yates: the last card takes the place of the one picked, which is then final.
    picked.push(...left.splice(word % size, 1, ...left.slice(-1)));
    left.pop();
  }
  return [...left, ...picked.reverse()];
}

/**
 * The cards of a round that began `start` cards into the shoe, through any refill.
 * @param {string} key
 * @param {number} decks
 * @param {number} start
 * @param {number} count
 */
export function roundCards(key, decks, start, count) {
  const order = fisherYates(Array(decks).fill(DECK).flat(), words(key, 0));
  for (let refill = 1; order.length < start + count; refill++) {
    const cards = refill === 1 && start > 0 ? order.slice(0, start) : DECK;
    order.push(...fisherYates(cards, words(key, refill)));
  }
  return order.slice(start, start + count);
}

/**
 * The items in the order that this key gives them: for 52 items, the order in which it would deal one deck.
 * @template T @param {T[]} items @param {string} key
 */
export const shuffled = (items, key) => fisherYates(items, words(key, 0));
