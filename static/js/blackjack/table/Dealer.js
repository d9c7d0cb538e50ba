import { html } from "../../ui/html.js";
import { dealerHand } from "../hands.js";
import { Hand } from "./Hand.js";
import { at, fitHands } from "./layout.js";

/** @param {{table: import("../types.js").Table, box: import("./layout.js").Box, unit: number}} props */
export function Dealer({ table, box, unit }) {
  const fit = fitHands(1, box.width, box.height, unit);
  const dealer = dealerHand(table);
  return html`<section class="dealer" style=${at(box)} aria-label="Dealer">
    <${Hand} key=${table.round} hand=${{ ...dealer, soft: dealer.soft && dealer.points > 11 }} fit=${fit}><span class="dealer-name">Dealer</span><//>
  </section>`;
}
