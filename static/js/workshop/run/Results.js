import { ChipChart } from "../../poker/chart/ChipChart.js";
import { SkillTable } from "../../poker/SkillTable.js";
import { VariantRules } from "../../poker/variant/VariantRules.js";
import { amount, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Output } from "../../ui/Output.js";
import { Exploitability } from "./Exploitability.js";
import { Games } from "./Games.js";

const CHARACTERS_SHOWN = 20_000;
const CHART_POINTS = 200;

/** @param {import("../types.js").Match} match @returns {import("../../poker/chart/ChipChart.js").Series} */
function series({ games, total, plan: { names } }) {
  const step = Math.ceil(total / CHART_POINTS);
  const points = games.filter(({ number }) => number % step === 0 || number === games.length);
  const chips = names.map((_, seat) => [0, ...points.map((game) => game.chips[seat])]);
  return { games: [0, ...points.map(({ number }) => number)], chips, names };
}

/** @param {{match: import("../types.js").Match}} props */
function Blocks({ match: { plan, asked, total } }) {
  return html`<small class="blocks">
    Every agent remembers ${plural(plan.memory, "game")} (${plan.memory === plan.league_memory ? "as in a league" : `in a league, ${amount(plan.league_memory)}`}), and then starts afresh with the next seat’s cards.
    ${total !== asked && ` All must hold all the cards, so games come in blocks of ${amount(total / plan.blocks)}: ${amount(total)} games, and not ${amount(asked)}.`}
    ${` The intervals come from ${amount(plan.blocks)} blocks. More games, or a shorter memory, make them narrower.`}
  </small>`;
}

/** @param {{match: import("../types.js").Match}} props */
function Prints({ match: { games, prints: others, bytes_left_out: leftOut } }) {
  const text = games.flatMap(({ prints }) => Object.values(prints)).join("") + others;
  return (
    text &&
    html`<h2>Prints</h2>
      <${Output} label="Prints" text=${text.slice(0, CHARACTERS_SHOWN)} />
      ${text.length > CHARACTERS_SHOWN && html`<small>These are the first prints. A game’s replay shows its own.</small>`}
      ${leftOut > 0 && html`<small>It printed too much, so ${plural(leftOut, "byte")} were left out.</small>`}`
  );
}

/** @param {{python: import("../python/Python.js").Python, matches: import("./useMatches.js").Matches, file: string, variant: import("../types.js").Variant | null}} props */
export function Results({ python, matches: { match, running, verdict, compare }, file, variant }) {
  const news = html`<p class="verdict" role="status">${verdict}</p>`;
  if (!match) {
    const rules = variant && html`<h2>${variant.title}</h2><${VariantRules} variant=${variant} />`;
    return html`${news}${!running && html`<p class="muted">Press <b>Run</b> to see your agent play. Then change it, and see whether it does better.</p>${rules}`}`;
  }
  const { plan, games, standings, retired, faults } = match;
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
      html`${standings.length > 0 && html`<${SkillTable} label="Standings" standings=${standings} badge=${(/** @type {{seat: number}} */ { seat }) => seat === 0 && "You"} />`}
        <div class="row spread match-facts">
          <small>${file} · ${plan.variant.title} · ${plural(games.length, "game")} · seed ${plan.seed}</small>
          <button class="button small" aria-disabled=${running} onClick=${() => running || compare()}>Compare with the last draft</button>
        </div>
        <${Blocks} match=${match} />
        ${match.score && html`<${Exploitability} score=${match.score} />`}
        <h2>Chips won</h2>
        <${ChipChart} ...${series(match)} />
        ${!running && html`<${Games} python=${python} games=${games} variant=${plan.variant} />`}`
    }
    <${Prints} match=${match} />`;
}
