import { plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { ChipChart } from "../ChipChart.js";
import { Pending } from "../Pending.js";
import { useFetched } from "../useFetched.js";
import { isolated, listed, VARIANTS } from "../wording.js";
import { Downloads } from "./Downloads.js";
import { Faults } from "./Faults.js";
import { FinalStandings } from "./FinalStandings.js";
import { GameList } from "./GameList.js";
import { Podium } from "./Podium.js";

/** @typedef {import("../types.js").Report} Report */

/** @param {Report} report */
function headline({ games, standings }) {
  if (games === 0) return "No game was played";
  const first = standings.filter(({ rank }) => rank === 1).map(({ agent }) => isolated(agent));
  if (first.length > 3) return `${first.length} agents tie for first`;
  return first.length > 1 ? `${listed(first)} tie for first` : `${first[0]} wins`;
}

/** @param {{report: Report, routes: import("../types.js").Routes}} props */
function Findings({ report, routes }) {
  const { games, standings, series } = report;
  const names = [...standings].sort((a, b) => a.seat - b.seat).map(({ agent }) => agent);
  const chips = names.map((name) => series.chips[name]);
  const start = chips[0][0];
  const facts = [
    VARIANTS[report.game],
    plural(names.length, "agent"),
    `${plural(start, "chip")} each`,
    plural(games, "game"),
  ];
  return html`<p class="results-facts muted">${facts.map((fact) => fact.replaceAll(" ", "\u00a0")).join("\u00a0· ")}</p>
    ${
      games > 0 &&
      html`<${Podium} standings=${standings} start=${start} />
        <section class="panel results-chart"><h3>Chips, game by game</h3><${ChipChart} games=${series.games} chips=${chips} names=${names} /></section>
        <${FinalStandings} standings=${standings} start=${start} />
        ${report.faults.length > 0 && html`<${Faults} faults=${report.faults} />`}
        <section class="panel results-files">
          <h3>Download</h3>
          <${Downloads} routes=${routes} variant=${report.game} />
          ${report.seed_text && html`<p class="muted">Seed <code>${report.seed_text}</code></p>`}
          ${report.isolation !== "in-process" && html`<p class="muted">Isolation of agent files: ${report.isolation}</p>`}
        </section>
        <section class="panel"><h3>Replay a game</h3><${GameList} routes=${routes} played=${games} /></section>`
    }`;
}

/**
 * The report that ends a tournament.
 * @param {{routes: import("../types.js").Routes, known?: Report, children?: import("preact").ComponentChildren}} props
 */
export function Results({ routes, known, children }) {
  const fetched = useFetched(async () => known ?? /** @type {Report} */ (await routes.get("report")), []);
  const report = fetched.reply;
  return html`<div class="results">
    <div class="results-head">
      <h2 tabindex="-1"><span>Final report </span>${report && headline(report)}</h2>
      ${children}
    </div>
    ${report ? html`<${Findings} report=${report} routes=${routes} />` : html`<${Pending} ...${fetched} />`}
  </div>`;
}
