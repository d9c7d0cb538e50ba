/** @type {Record<string, string>} */
const WORDS = {
  2: "two",
  3: "three",
  4: "four",
  5: "five",
  6: "six",
  7: "seven",
  8: "eight",
  9: "nine",
  10: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};

/** @param {string | null} card */
export const cardName = (card) => (card ? `${WORDS[card.slice(0, -1)]} of ${WORDS[card.slice(-1)]}` : "face-down card");

/** @param {(string | null)[]} cards */
export const cardNames = (cards) => cards.map(cardName).join(", ");
