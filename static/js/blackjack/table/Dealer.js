import { html } from "../../ui/html.js";
import { Hand } from "./Hand.js";
import { at, fitHands } from "./layout.js";

/** @param {{table: import("../types.js").Table, box: import("./layout.js").Box, unit: number}} props */
export function Dealer({ table: { dealer, round, rules }, box, unit }) {
  const fit = fitHands(1, box.width, box.height, unit);
  const natural = rules === "casino" && dealer.cards.length === 2 && dealer.points === 21;
  return html`<section class="dealer" style=${at(box)} aria-label="Dealer">
    <${Hand} key=${round} hand=${{ ...dealer, natural, soft: dealer.soft && dealer.points > 11 }} fit=${fit}><span class="dealer-name">Dealer</span><//>
  </section>`;
}
