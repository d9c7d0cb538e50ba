import { signed } from "../ui/format.js";
import { classes, html } from "../ui/html.js";
import { Name } from "../ui/Name.js";
import { SeatMark } from "./AgentName.js";

/**
 * @typedef {object} Standing
 * @property {number} rank
 * @property {string} agent
 * @property {number} skill
 * @property {[number, number] | null} skill_interval Null until there are two blocks of games.
 * @property {number} per_100
 * @property {number} luck
 * @property {boolean | null} [ahead_of_next]
 * @property {boolean} [retired]
 * @property {number} [seat] Its line in a chart.
 */

/** @param {{standing: Standing, reach: number}} props `reach` is the figure at either end of the scale. */
function IntervalBar({ standing: { skill, skill_interval: interval }, reach }) {
  const [low, high] = interval ?? [skill, skill];
  const at = (/** @type {number} */ chips) => 50 + (50 * chips) / reach;
  return html`<span class=${classes("interval-bar", low > 0 && "above", high < 0 && "below")} aria-hidden="true">
    <span style=${{ left: `${at(low)}%`, right: `${100 - at(high)}%` }} /><b style=${{ left: `${at(skill)}%` }} />
  </span>`;
}

/** A league's standings, by skill. @param {{label: string, standings: Standing[], badge: (one: Standing) => string | false}} props */
export function SkillTable({ label, standings, badge }) {
  const reach = 1.05 * Math.max(1, ...standings.flatMap((one) => one.skill_interval ?? [one.skill]).map(Math.abs));
  /** @param {Standing} one */
  const row = (one) => html`<tr key=${one.agent} class=${classes(badge(one) === "You" && "own")}>
    <td>${one.rank}${one.ahead_of_next === false && html`<abbr title="It cannot be told apart from the next">≈</abbr>`}</td>
    <th scope="row"><span class="agent-name">
      ${one.seat !== undefined && html`<${SeatMark} seat=${one.seat} />`}<${Name} name=${one.agent} />
      ${badge(one) && html`<span class=${classes("badge", badge(one) === "You" && "gold")}>${badge(one)}</span>`}
      ${one.retired && html`<span class="badge lose">Retired</span>`}
    </span></th>
    <td><b>${signed(one.skill)}</b></td>
    <td class="interval">
      <${IntervalBar} standing=${one} reach=${reach} />
      <small>${one.skill_interval ? one.skill_interval.map(signed).join(" to ") : "Not known yet"}</small>
    </td>
    <td class="detail">${signed(one.per_100)}</td>
    <td class="detail">${signed(one.luck)}</td>
  </tr>`;
  return html`<div class="column skill-table">
    <table class="data" aria-label=${label}>
      <thead><tr>
        <th scope="col">Rank</th><th scope="col">Agent</th><th scope="col">Skill</th>
        <th scope="col" class="interval">95% interval</th>
        <th scope="col" class="detail">Won</th><th scope="col" class="detail">Luck</th>
      </tr></thead>
      <tbody>${standings.map(row)}</tbody>
    </table>
    <small>
      Skill is chips won in 100 games, less the luck of the cards.
      ${standings.some((one) => one.ahead_of_next === false) && " ≈ marks an agent that cannot be told apart from the next."}
    </small>
  </div>`;
}
