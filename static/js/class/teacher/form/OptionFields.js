// An assignment's options, which are not in its file.
import { Field, Toggle } from "../../../ui/Fields.js";
import { typed } from "../../../ui/Form.js";
import { html } from "../../../ui/html.js";
import { NumberField } from "./NumberField.js";

/** @typedef {import("../../types.js").Options} Options */
/** @typedef {{options: Options, onChange: (change: Partial<Options>) => void}} Props */

const USUAL_PENALTY = 10;

/** @type {Record<number, string>} */
const SCHEDULES = {
  0: "Only when I press Run",
  1: "Every hour",
  6: "Every 6 hours",
  24: "Every day",
  168: "Every week",
};

/** @param {Props} props */
export function LateFields({ options: { late_penalty: penalty }, onChange }) {
  /** @param {number | null} percent */
  const set = (percent) => onChange({ late_penalty: percent });
  return html`<${Field} label="What counts" value=${penalty === null ? "" : "last"} onChange=${typed((text) => set(text ? USUAL_PENALTY : null))}>
      <option value="">The last version on time</option>
      <option value="last">The last of all, with a penalty</option>
    <//>
    ${
      penalty !== null &&
      html`<${NumberField} label="Penalty" hint="Percent of the points, for each day begun." name="late_penalty" min="0" max="100" step="any" value=${penalty} onChange=${set} />`
    }`;
}

/** @param {Props & {agents: {name: string, description: string}[]}} props */
export function LadderFields({ options: { games, every_hours: every, marks }, agents, onChange }) {
  const schedules = { [every]: `Every ${every} hours`, ...SCHEDULES };
  /** @param {string} name */
  const toggle = (name) =>
    onChange({ marks: marks.includes(name) ? marks.filter((one) => one !== name) : [...marks, name] });
  return html`<div class="fields">
      <${NumberField} label="Games for each agent" min="1" max="100000" value=${games} onChange=${(/** @type {number} */ count) => onChange({ games: count })} />
      <${Field} label="Run the ladder" name="every_hours" value=${every} onChange=${typed((text) => onChange({ every_hours: Number(text) }))}>
        ${Object.entries(schedules).map(([hours, text]) => html`<option value=${hours}>${text}</option>`)}
      <//>
    </div>
    <details class="agents-to-beat">
      <summary>Agents to beat: ${marks.join(", ") || "none"}</summary>
      ${agents.map(
        ({ name, description }) =>
          html`<${Toggle} label=${name} hint=${description} checked=${marks.includes(name)} onChange=${() => toggle(name)} />`,
      )}
    </details>`;
}
