import { trend } from "../../poker/wording.js";
import { plural, signed } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { Name } from "../../ui/Name.js";

/** @param {import("./types.js").Night} night @param {import("./types.js").Total} total @returns {number | null} */
function netOn({ ledger }, { players }) {
  const results = ledger.filter(({ player }) => players.includes(player));
  return results.length > 0 ? results.reduce((sum, { net }) => sum + net, 0) : null;
}

/** Each player's total, and then the nights that make it up, latest first. @param {{season: import("./types.js").Season}} props */
export function SeasonTable({ season }) {
  const nights = [...season.nights].reverse();
  const earlier = season.count > nights.length;
  /** @param {number | null} net */
  const cell = (net) => html`<td class=${trend(net ?? 0, 0)}>${net === null ? "–" : signed(net)}</td>`;
  /** @param {import("./types.js").Total} total */
  const row = (total) => {
    const nets = nights.map((night) => netOn(night, total));
    const rest = total.net - nets.reduce((/** @type {number} */ sum, net) => sum + (net ?? 0), 0);
    return html`<tr class=${classes(total.players.includes(season.you ?? "") && "mine")}>
      <th scope="row"><div><${Name} name=${total.name} /></div> <small>${plural(total.nights, "night")}, ${plural(total.wins, "win")}</small></th>
      ${cell(total.net)}${nets.map(cell)}${earlier && cell(rest)}
    </tr>`;
  };
  return html`<div class="scroll-x" role="group" aria-label="The nights" tabindex="0">
    <table class="data results season" aria-label="Season">
      <thead>
        <tr><th>Player</th><th>Total</th>${nights.map(({ number }) => html`<th>Night ${number}</th>`)}${earlier && html`<th>Earlier</th>`}</tr>
      </thead>
      <tbody>${season.totals.map(row)}</tbody>
    </table>
  </div>`;
}
