/** @typedef {import("./types.js").VariantOption} VariantOption */
/** @typedef {{big: number, ante: number} | null} Stakes */

/** @param {VariantOption} option @param {Stakes} [stakes] A limit's bets follow them. */
export const variantQuery = (option, stakes) =>
  new URLSearchParams({
    variant: typeof option === "string" ? option : JSON.stringify(option),
    ...(stakes && { big_blind: `${stakes.big}`, ante: `${stakes.ante}` }),
  });

/** The rules page, headed by the rules of a room's variant. @param {VariantOption} option @param {Stakes} [stakes] */
export const rulesLink = (option, stakes) => `/rules?${variantQuery(option, stakes)}`;
