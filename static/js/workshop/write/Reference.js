import { optionOf } from "../../poker/variant/descriptions.js";
import { rulesLink } from "../../poker/variant/link.js";
import { VariantRules } from "../../poker/variant/VariantRules.js";
import { html } from "../../ui/html.js";
import NAMES from "./names.json";

const MOVES = {
  STAY: "Check, or pay view.to_call.",
  FOLD: "Give up this game.",
  "raise_to(n)": "If view.can_raise, make your bet in this round n chips.",
};

/** @param {string} prefix @param {Record<string, string>} entries */
const list = (prefix, entries) => html`<dl class="reference">
  ${Object.entries(entries).map(([name, text]) => html`<div><dt><code>${prefix}${name}</code></dt><dd>${text}</dd></div>`)}
</dl>`;

/** @param {{variant: import("../types.js").Variant | null}} props */
export function Reference({ variant }) {
  return html`<p>On each of your turns, Holecard calls <code>decide</code>.</p>
    ${variant && html`<h2>${variant.title}</h2><${VariantRules} variant=${variant} /><a href=${rulesLink(optionOf(variant))} target="_blank">More on the rules</a>`}
    <h2>What decide returns</h2>${list("", MOVES)}
    <h2>What decide knows</h2>${list("view.", NAMES.view)}${list("card.", NAMES.card)}${list("self.", NAMES.self)}
    <h2>What remember is told after a game</h2>${list("hand.", NAMES.hand)}`;
}
