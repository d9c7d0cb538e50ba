export const DEFAULTS = {
  rules: "classic",
  turn_seconds: 30,
  coach: true,
  decks: 6,
  penetration: 75,
  chips: 1000,
  min_bet: 10,
  max_bet: 500,
  blackjack_pays: "3:2",
  hit_soft_17: false,
  double_after_split: true,
  surrender: false,
};

/** @typedef {typeof DEFAULTS} HouseRules */

/** The options that change how a hand is played or paid, as a query string. @param {HouseRules} options */
export function rulesQuery({ rules, decks, blackjack_pays, hit_soft_17, double_after_split, surrender }) {
  const named =
    rules === "casino" ? { rules, decks, blackjack_pays, hit_soft_17, double_after_split, surrender } : { rules };
  return new URLSearchParams(Object.entries(named).map(([name, value]) => [name, String(value)])).toString();
}

/** The reverse of `rulesQuery`; whatever is missing or unknown keeps its default. @param {string} query @returns {HouseRules} */
export function rulesFromQuery(query) {
  const given = new URLSearchParams(query);
  return {
    ...DEFAULTS,
    rules: given.get("rules") === "casino" ? "casino" : "classic",
    decks: /^[1-8]$/.test(given.get("decks") ?? "") ? Number(given.get("decks")) : DEFAULTS.decks,
    blackjack_pays: given.get("blackjack_pays") === "6:5" ? "6:5" : "3:2",
    hit_soft_17: given.get("hit_soft_17") === "true",
    double_after_split: given.get("double_after_split") !== "false",
    surrender: given.get("surrender") === "true",
  };
}
