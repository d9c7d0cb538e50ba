import { getJson } from "../net/api.js";
import { presets } from "../poker/variant/descriptions.js";
import { VariantRules } from "../poker/variant/VariantRules.js";
import { html } from "../ui/html.js";
import { Pending } from "../ui/Pending.js";
import { useFetched } from "../ui/useFetched.js";

const HANDS = [
  "Straight flush",
  "Four of a kind",
  "Full house",
  "Flush",
  "Straight",
  "Three of a kind",
  "Two pair",
  "Pair",
  "High card",
];

/** A room's link to this page names its variant and its stakes. */
const query = location.search;

/** @returns {Promise<import("../poker/variant/types.js").Variant | null>} */
const linked = async () => (new URLSearchParams(query).has("variant") ? getJson(`/api/variant${query}`) : null);

/** The rules of the variant that the link names. */
export function VariantInPlay() {
  const { reply, ...rest } = useFetched(linked, []);
  if (rest.problem) return html`<${Pending} ...${rest} />`;
  return (
    reply &&
    html`<section class="panel column in-play"><h2>In your room: <bdi>${reply.title}</bdi></h2><${VariantRules} variant=${reply} /></section>`
  );
}

export function Variants() {
  const all = useFetched(presets, []);
  return html`<h3>Hands, from the best down</h3>
    <ol class="ranking">${HANDS.map((hand) => html`<li>${hand}</li>`)}</ol>
    <${Pending} ...${all} />
    ${all.reply?.map((variant) => html`<h3>${variant.title}</h3><${VariantRules} variant=${variant} />`)}`;
}
