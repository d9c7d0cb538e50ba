import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Name } from "../../ui/Name.js";

/** @typedef {{name: string, tally: import("../types.js").Seat["tally"], chips?: number, rebuys?: number}} Score */

/** Where everyone who played has ended up. @param {{players: Score[]}} props */
export function Scores({ players }) {
  const casino = players.some(({ chips }) => chips !== undefined);
  const columns = ["Player", ...(casino ? ["Chips", "Rebuys"] : []), "Won", "Lost", "Tied"];
  return html`<section class="panel form">
    <h2>${casino ? "Chips" : "Scores"}</h2>
    <div class="scroll-x" tabindex="0" role="region" aria-label="Table of scores">
      <table class="data scores">
        <thead><tr>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
        <tbody>
          ${players.map(
            ({ name, chips, rebuys, tally }) => html`<tr>
              <th scope="row"><${Name} name=${name} /></th>
              ${[chips, rebuys, tally.win, tally.lose, tally.tie].map((figure) => figure !== undefined && html`<td>${amount(figure)}</td>`)}
            </tr>`,
          )}
        </tbody>
      </table>
    </div>
  </section>`;
}
