/** @typedef {import("../types.js").Table & import("../../fair/verify.js").Round & {time: number}} Round */
/** @typedef {{rounds: Round[], decks: import("../types.js").Deck[], next: number | null}} Page */

const LARGEST_PAGE = 500;

/**
 * The history after a round, with its pages merged into one, to the end or until it is `enough`.
 * @param {import("../../room/types.js").Routes["get"]} get
 * @param {(rounds: Round[]) => boolean} enough
 * @returns {Promise<Page>}
 */
export async function readHistory(get, after = 0, limit = LARGEST_PAGE, enough = () => false) {
  const rounds = [];
  // A shoe may span pages, and the later page may have its seed.
  const decks = new Map();
  /** @type {number | null} */
  let next = after;
  do {
    /** @type {Page} */
    const page = await get(`history?after=${next}&limit=${limit}`);
    rounds.push(...page.rounds);
    for (const deck of page.decks) decks.set(deck.deck, deck);
    next = page.next;
  } while (next !== null && !enough(rounds));
  return { rounds, decks: [...decks.values()], next };
}
