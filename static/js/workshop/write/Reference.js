import { html } from "../../ui/html.js";
import NAMES from "./names.json";

const MOVES = {
  STAY: "Check, or pay view.to_call.",
  FOLD: "Give up this game.",
  "raise_to(n)": "In no-limit, make your bet in this round n chips.",
};

/** @param {string} prefix @param {Record<string, string>} entries */
const list = (prefix, entries) => html`<dl class="reference">
  ${Object.entries(entries).map(([name, text]) => html`<div><dt><code>${prefix}${name}</code></dt><dd>${text}</dd></div>`)}
</dl>`;

export function Reference() {
  return html`<p>On each of your turns, Holecard calls <code>decide</code>. <a href="/rules#poker" target="_blank">The rules</a> are short.</p>
    <h2>What decide returns</h2>${list("", MOVES)}
    <h2>What decide knows</h2>${list("view.", NAMES.view)}${list("card.", NAMES.card)}${list("self.", NAMES.self)}
    <h2>What remember is told after a game</h2>${list("hand.", NAMES.hand)}`;
}
