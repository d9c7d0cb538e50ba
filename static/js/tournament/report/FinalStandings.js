import { AgentName } from "../../poker/AgentName.js";
import { ROUNDS, trend } from "../../poker/wording.js";
import { amount, signed } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";

/** @param {{standings: import("../types.js").Report["standings"], start: number}} props */
export function FinalStandings({ standings, start }) {
  const rounds = Object.keys(standings[0].folds);
  /** @param {string} name */
  const tall = (name) => html`<th scope="col" rowspan="2">${name}</th>`;
  return html`<section class="column panel final-standings">
    <h3>Standings</h3>
    <div class="scroll-x" tabindex="0" role="region" aria-label="Table of standings">
      <table class="data">
        <thead>
          <tr>
            ${["Rank", "Agent", "Chips", "Change"].map(tall)}
            <th scope="colgroup" colspan="2">Wins</th>
            <th scope="colgroup" colspan=${rounds.length}>Folds</th>
            ${["Out after", "Faults"].map(tall)}
          </tr>
          <tr>${["Default", "Showdown", ...rounds.map((round) => ROUNDS[round])].map((name) => html`<th scope="col">${name}</th>`)}</tr>
        </thead>
        <tbody>
          ${standings.map(
            (row) => html`<tr class=${classes(row.rank === 1 && "leader")}>
              <td>${row.rank}</td>
              <th scope="row"><${AgentName} seat=${row.seat} agent=${row.agent} /></th>
              <td><b>${amount(row.chips)}</b></td>
              <td class=${trend(row.chips, start)}>${signed(row.chips - start)}</td>
              ${[row.default_wins, row.showdown_wins, ...rounds.map((round) => row.folds[round])].map(
                (count) => html`<td>${amount(count)}</td>`,
              )}
              <td>${row.out_after === null ? "–" : `Game ${amount(row.out_after)}`}</td>
              <td class=${row.faults ? "loss" : "muted"}>${amount(row.faults)}${row.retired && ", retired"}</td>
            </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <small class="scroll-hint" aria-hidden="true">Scroll sideways for wins, folds and faults.</small>
  </section>`;
}
