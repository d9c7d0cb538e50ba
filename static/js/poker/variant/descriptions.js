// Only the server knows the presets, checks a variant and puts its rules into words.
import { call, getJson } from "../../net/api.js";
import { useFetched } from "../../ui/useFetched.js";
import { variantQuery } from "./link.js";

/** @typedef {import("./types.js").Variant} Variant */
/** @typedef {import("./types.js").VariantOption} VariantOption */

/** @returns {Promise<Variant[]>} */
export const presets = async () => (await getJson("/api/variants")).variants;

/** @param {VariantOption} option @returns {Promise<Variant>} */
export const describe = (option) => getJson(`/api/variant?${variantQuery(option)}`);

/** @param {File} file @returns {Promise<Variant>} */
export async function describeFile(file) {
  const query = new URLSearchParams({ name: file.name.replace(/(\.toml|\.txt)+$/i, "") });
  return (await call(`/api/variant?${query}`, null, file)).json();
}

/** The last good description of an option; null until there is one. @param {VariantOption} option */
export const useVariant = (option) => useFetched(() => describe(option), [JSON.stringify(option)]).reply;

/** @param {Variant} variant @returns {import("./types.js").Keys} */
export function keysOf(variant) {
  const { name, hole_cards, must_use, board, ranks, suits, flush_beats_full_house, seats } = variant;
  const { betting, bets, most_raises, blinds, ante } = variant;
  const cards = { hole_cards, must_use, board, ranks, suits, flush_beats_full_house };
  return { name, ...cards, betting, bets, most_raises, blinds, ante, seats };
}

/** What a room's `variant` option takes for it. @param {Variant} variant @returns {VariantOption} */
export const optionOf = (variant) => (variant.preset ? variant.name : keysOf(variant));
