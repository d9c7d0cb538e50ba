import { ChipChart } from "../../poker/chart/ChipChart.js";
import { useVariant } from "../../poker/variant/descriptions.js";
import { listed } from "../../poker/wording.js";
import { amount, isolated, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { AwaitedGame } from "../views/AwaitedGame.js";
import { Downloads } from "./Downloads.js";
import { Faults } from "./Faults.js";
import { FinalStandings } from "./FinalStandings.js";
import { GameList } from "./GameList.js";
import { PlayAgainst } from "./PlayAgainst.js";
import { Podium } from "./Podium.js";
import { useOverview } from "./useOverview.js";

/** @typedef {import("../types.js").Report} Report */

/** @param {Report} report */
const isComplete = (report) => report.seed_text !== null && !report.ended_early;

/** @param {Report} report */
function status(report) {
  if (report.ended_early)
    return `Ended early, after ${amount(report.games)} of ${plural(report.planned_games ?? 0, "game")}`;
  return isComplete(report) ? "Final report" : "Report so far";
}

/** @param {Report} report */
function headline(report) {
  const over = report.seed_text !== null;
  if (report.games === 0) return over ? "No game was played" : "No game has been played yet";
  const first = report.standings.filter(({ rank }) => rank === 1).map(({ agent }) => isolated(agent));
  const who = first.length > 3 ? `${first.length} agents` : listed(first);
  if (isComplete(report)) return `${who} ${first.length > 1 ? "tie for first" : "wins"}`;
  if (over) return `${who} ${first.length > 1 ? "shared the lead" : "was ahead"}`;
  return `${who} ${first.length > 1 ? "share the lead" : "leads"}`;
}

/** @param {{report: Report, routes: import("../types.js").Routes, awaited: number}} props */
function ReportBody({ report, routes, awaited }) {
  const overview = useOverview(routes);
  const option = report.variant ?? report.game;
  const variant = useVariant(option);
  const over = report.seed_text !== null;
  const { games, standings, series } = report;
  const names = [...standings].sort((a, b) => a.seat - b.seat).map(({ agent }) => agent);
  const chips = names.map((name) => series.chips[name]);
  const start = chips[0][0];
  const facts = [
    variant?.title ?? report.game,
    plural(names.length, "agent"),
    `${plural(start, "chip")} each`,
    plural(games, "game"),
  ];
  return html`<p class="results-facts muted">${facts.map((fact) => fact.replaceAll(" ", "\u00a0")).join("\u00a0· ")}</p>
    ${awaited > 0 && html`<${AwaitedGame} number=${awaited} games=${over ? games : Infinity} />`}
    ${over && variant && html`<${PlayAgainst} opponents=${overview.reply?.opponents ?? []} variant=${option} seats=${variant.most_seats} />`}
    ${
      games > 0 &&
      html`<${Podium} standings=${standings} start=${start} complete=${isComplete(report)} />
        <section class="column panel results-chart"><h3>Chips, game by game</h3><${ChipChart} games=${series.games} chips=${chips} names=${names} /></section>
        <${FinalStandings} standings=${standings} start=${start} />
        ${report.faults.length > 0 && html`<${Faults} faults=${report.faults} />`}
        <section class="column panel results-files">
          <h3>Download</h3>
          <${Downloads} routes=${routes} overview=${overview} />
          ${report.seed_text && html`<p class="muted">Seed <code>${report.seed_text}</code></p>`}
          ${report.isolation !== "in-process" && html`<p class="muted">Isolation of agent files: ${report.isolation}</p>`}
        </section>
        <section class="column panel"><h3>Replay a game</h3><${GameList} routes=${routes} played=${games} /></section>`
    }`;
}

/**
 * The report, once it has been fetched. `awaited` is a game that the address names, and that is not in it.
 * @param {{routes: import("../types.js").Routes, fetched: ReturnType<typeof useReport>, awaited: number,
 *   children?: import("preact").ComponentChildren}} props
 */
export function Results({ routes, fetched, awaited, children }) {
  const report = fetched.reply;
  return html`<div class="column results">
    <div class="spread results-head">
      <h2 tabindex="-1"><span>${report ? status(report) : "Report"} </span>${report && headline(report)}</h2>
      ${children}
    </div>
    ${report ? html`<${ReportBody} report=${report} routes=${routes} awaited=${awaited} />` : html`<${Pending} ...${fetched} />`}
  </div>`;
}

/** @param {import("../types.js").Routes} routes */
export const useReport = (routes) => useFetched(() => /** @type {Promise<Report>} */ (routes.get("report")), []);

/** @param {{routes: import("../types.js").Routes, awaited: number, children: import("preact").ComponentChildren}} props */
export function FinalResults(props) {
  return html`<${Results} ...${props} fetched=${useReport(props.routes)} />`;
}
