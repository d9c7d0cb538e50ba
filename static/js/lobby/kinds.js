/**
 * How the lobby lists each kind of room. A `pinned` one stays among the recent rooms of whoever hosts it.
 * @type {Record<string, {name: string, card: string, seats?: boolean, pinned?: boolean}>}
 */
export const KINDS = {
  blackjack: { name: "Blackjack", card: "AS", seats: true },
  poker: { name: "Poker tournament", card: "KH" },
  holdem: { name: "Hold’em", card: "QD", seats: true },
  class: { name: "Class", card: "JC", pinned: true },
};
