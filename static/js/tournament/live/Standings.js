import { AgentName } from "../../poker/AgentName.js";
import { brief, trend } from "../../poker/wording.js";
import { classes, html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";

/** @param {import("../types.js").Standing} standing @param {number} start */
function change({ chips, out_after, retired_in }, start) {
  if (out_after !== null) return "Out";
  if (retired_in) return "Retired";
  return (chips > start ? "+" : "") + brief(chips - start);
}

/** @param {{room: import("../types.js").Room}} props */
export function Standings({ room }) {
  const { standings, options, played } = room.state.table;
  return html`<section class="standings">
    <header class="spread">
      <h2 tabindex="-1">Standings</h2>
      <button class="button quiet small" onClick=${() => room.open("games")}><${Icon} name="history" />Finished games</button>
    </header>
    <table>
      <thead>
        <tr>${["Rank", "Agent", "Chips", "Change"].map((name) => html`<th><span class="visually-hidden">${name}</span></th>`)}</tr>
      </thead>
      <tbody>
        ${standings.map(
          (
            standing,
          ) => html`<tr key=${standing.seat} class=${classes(standing.out_after !== null && "muted", played > 0 && standing.rank === 1 && "leader")}>
            <td>${played > 0 ? standing.rank : "–"}</td>
            <th scope="row"><${AgentName} seat=${standing.seat} agent=${standing.agent} /></th>
            <td><b>${brief(standing.chips)}</b></td>
            <td class=${trend(standing.chips, options.chips)}>${change(standing, options.chips)}</td>
          </tr>`,
        )}
      </tbody>
    </table>
  </section>`;
}
