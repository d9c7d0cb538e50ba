import { amount, capital, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { lazy } from "../../ui/lazy.js";
import { Output } from "../../ui/Output.js";
import { points } from "../wording.js";

/** @typedef {import("../types.js").GoalResult} GoalResult */

/** An assignment's text. Its code is fetched when it is first drawn. */
export const TaskText = lazy(async () => (await import("./Markdown.js")).Markdown);

/** @param {import("../types.js").Goal} goal @returns {GoalResult} */
export const unplayed = ({ name, demand, points: possible }) => ({ name, demand, points_possible: possible });

/** @param {{goal: GoalResult}} props */
function Details({ goal: { name, advice = [], fault_notes: faults = [], worst_hands: hands = [] } }) {
  const parts = [advice.length > 0 && "advice", faults.length > 0 && "faults", hands.length > 0 && "worst hands"];
  if (!parts.some(Boolean)) return null;
  return html`<details>
    <summary>${capital(parts.filter(Boolean).join(", "))}</summary>
    ${advice.map((line) => html`<p>${line}</p>`)}
    ${faults.map(
      ({ when, message, trace }) =>
        html`<${Output} label="A fault in ${name}" text=${`${capital(when)}: ${message}\n${trace}`.trim()} />`,
    )}
    ${hands.map(
      ({ number, lost, cards, story }) => html`<p>Game ${amount(number)}: lost ${plural(lost, "chip")} with ${cards}</p>
        <${Output} label="Game ${number} of ${name}" text=${story.join("\n")} />`,
    )}
  </details>`;
}

/** @param {{label: string, goals: GoalResult[]}} props */
export function Goals({ label, goals }) {
  /** @param {GoalResult} goal */
  const item = (goal) => html`<li>
    <p class="goal-head">
      <b><bdi>${goal.name}</bdi></b>
      ${goal.close && html`<span class="badge tie">Close</span>`}
      ${goal.met !== undefined && html`<span class="badge ${goal.met ? "win" : "lose"}">${goal.met ? "Met" : "Not met"}</span>`}
      <span>${goal.met === undefined ? `${points(goal.points_possible)} points` : `${points(goal.points ?? 0)} of ${points(goal.points_possible)}`}</span>
    </p>
    ${goal.demand && html`<small class="block">${goal.demand}</small>`}
    ${goal.summary && html`<p>${goal.summary}${goal.close && " That is too near the line to be sure, so the estimate decided."}</p>`}
    <${Details} goal=${goal} />
  </li>`;
  return html`<ul class="goals" aria-label=${label}>${goals.map(item)}</ul>`;
}
