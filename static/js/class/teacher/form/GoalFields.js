import { Field } from "../../../ui/Fields.js";
import { typed } from "../../../ui/Form.js";
import { html } from "../../../ui/html.js";
import { Icon } from "../../../ui/Icon.js";
import { NumberField } from "./NumberField.js";

/** @typedef {import("../../types.js").Goal} Goal */

/** @type {Record<string, [string, Partial<Goal>]>} */
const KINDS = {
  check: ["Play without a fault", {}],
  match: ["Beat some opponents", { opponents: ["AlwaysStay"], skill: 5 }],
  exploit: ["Be hard to exploit (Kuhn or Leduc)", { exploitability: 0.1 }],
};

/** @param {{goal: Goal, number: number, agents: string[], onChange: (goal: Goal) => void, onRemove: (() => void) | false}} props */
function OneGoal({ goal, number, agents, onChange, onRemove }) {
  const { name, points, opponents } = goal;
  const kind = opponents ? "match" : goal.exploitability === undefined ? "check" : "exploit";
  /** @param {keyof Goal} key */
  const set = (key) => (/** @type {unknown} */ value) => onChange({ ...goal, [key]: value });
  /** @param {string} opponent @param {number} seat */
  const seated = (opponent, seat) => html`<button
    type="button" class="button small" aria-label="Take ${opponent} away" onClick=${() => set("opponents")(opponents?.filter((_, at) => at !== seat))}
  >${opponent} ×</button>`;
  return html`<fieldset class="goal-fields">
    <legend>Goal ${number}</legend>
    <${Field} label="Name" required maxlength="100" dir="auto" autocomplete="off" value=${name} onInput=${typed(set("name"))} />
    <${NumberField} label="Points" min="0" step="any" value=${points} onChange=${set("points")} />
    <${Field} label="The agent must" value=${kind} onChange=${typed((chosen) => onChange({ name, points, ...KINDS[chosen][1] }))}>
      ${Object.entries(KINDS).map(([value, [text]]) => html`<option value=${value}>${text}</option>`)}
    <//>
    ${kind === "exploit" && html`<${NumberField} label="Exploitability" hint="At most, in chips a game." min="0" step="any" value=${goal.exploitability} onChange=${set("exploitability")} />`}
    ${
      opponents &&
      html`<${NumberField} label="Skill" hint="At least, in chips per 100 games." step="any" value=${goal.skill} onChange=${set("skill")} />
        <div class="row">
          ${opponents.map(seated)}
          <select class="small" aria-label="Add an opponent" required=${opponents.length === 0} value="" onChange=${typed((added) => set("opponents")([...opponents, added]))}>
            <option value="">Add an opponent…</option>
            ${agents.map((agent) => html`<option>${agent}</option>`)}
          </select>
        </div>`
    }
    ${onRemove && html`<div class="row"><button type="button" class="button small quiet" onClick=${onRemove}>Remove goal ${number}</button></div>`}
  </fieldset>`;
}

/** @param {{goals: Goal[], least: number, agents: string[], onChange: (goals: Goal[]) => void}} props */
export function GoalFields({ goals, least, agents, onChange }) {
  /** @param {Goal} goal @param {number} index */
  const fields = (goal, index) => html`<${OneGoal}
    goal=${goal} number=${index + 1} agents=${agents}
    onChange=${(/** @type {Goal} */ changed) => onChange(goals.map((one, at) => (at === index ? changed : one)))}
    onRemove=${goals.length > least && (() => onChange(goals.filter((_, at) => at !== index)))}
  />`;
  const added = goals.length > 0 ? { name: "", ...KINDS.match[1] } : { name: "Plays without a fault" };
  return html`${goals.map(fields)}
    <button type="button" class="button small" onClick=${() => onChange([...goals, { ...added, points: 20 }])}><${Icon} name="plus" />Add a goal</button>`;
}
