import { ChipChart } from "../../poker/chart/ChipChart.js";
import { SkillTable } from "../../poker/SkillTable.js";
import { VARIANTS } from "../../poker/wording.js";
import { amount, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Output } from "../../ui/Output.js";
import { Games } from "./Games.js";

const CHARACTERS_SHOWN = 20_000;

/** @param {{match: import("../types.js").Match}} props */
function Prints({ match: { games, other_prints: others, bytes_left_out: leftOut } }) {
  const text = games.flatMap(({ prints }) => Object.values(prints)).join("") + others;
  return (
    text &&
    html`<h2>Prints</h2>
      <${Output} label="Prints" text=${text.slice(0, CHARACTERS_SHOWN)} />
      ${text.length > CHARACTERS_SHOWN && html`<small>These are the first prints. A game’s replay shows its own.</small>`}
      ${leftOut > 0 && html`<small>It printed too much, so ${plural(leftOut, "byte")} were left out.</small>`}`
  );
}

/** @param {{python: import("../python/Python.js").Python, matches: import("./useMatches.js").Matches, onCompare: () => void}} props */
export function Results({ python, matches: { match, running, verdict }, onCompare }) {
  const news = html`<p class="verdict" role="status">${verdict}</p>`;
  if (!match) {
    return html`${news}${!running && html`<p class="muted">Press <b>Run</b> to see your agent play. Then change it, and see whether it does better.</p>`}`;
  }
  const { settings, games, standings, retired, faults } = match;
  const trouble =
    games.length === 0
      ? "Your agent did not load."
      : retired
        ? `Your agent was stopped in game ${amount(games.length)}.`
        : `Your agent had ${plural(faults, "fault")}. Each counted as a check or a fold.`;
  return html`${news}
    ${faults > 0 && html`<p class="error">${trouble} The reason is under the editor.</p>`}
    ${
      games.length > 0 &&
      html`<${SkillTable} label="Standings" standings=${standings} badge=${(/** @type {{seat: number}} */ { seat }) => seat === 0 && "You"} />
        <div class="row match-facts">
          <small>${VARIANTS[settings.game]} · ${plural(games.length, "game")} · seed ${settings.seed}</small>
          <button class="button small" aria-disabled=${running} onClick=${onCompare}>Compare with the last draft</button>
        </div>
        <h2>Chips won</h2>
        <${ChipChart} ...${match.chart} />
        ${!running && html`<${Games} python=${python} games=${games} />`}`
    }
    <${Prints} match=${match} />`;
}
