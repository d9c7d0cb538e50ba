import { typed } from "../../ui/Form.js";
import { amount, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { IconButton } from "../../ui/Icon.js";
import { MOST_CHIPS, MOST_LEVELS } from "./proposeSchedule.js";
import "../../../css/holdem/schedule.css";

/** @typedef {import("../types.js").Level} Level */

/** @type {[keyof Level, string][]} */
const COLUMNS = [
  ["small_blind", "Small"],
  ["big_blind", "Big"],
  ["ante", "Ante"],
  ["break_minutes", "Break"],
];

/**
 * The levels, to edit. `onPropose` is given once they differ from the proposal.
 * @param {{schedule: Level[], blinds: boolean, begun?: boolean, onChange: (schedule: Level[]) => void,
 *   onPropose?: () => void}} props
 */
export function ScheduleFields({ schedule, blinds, begun, onChange, onPropose }) {
  const columns = COLUMNS.slice(blinds ? 0 : 2);
  const last = schedule[schedule.length - 1];
  const breaks = schedule.filter(({ break_minutes }) => break_minutes > 0).length;
  /** @param {number} index @param {[keyof Level, string]} column */
  const cell = (index, [key, label]) => {
    const minutes = key === "break_minutes";
    /** @param {string} text */
    const edit = (text) =>
      onChange(schedule.map((level, at) => (at === index ? { ...level, [key]: Number(text) } : level)));
    return html`<td><input
      type="number" inputmode="numeric" min="0" max=${minutes ? 1440 : MOST_CHIPS} step=${minutes ? "any" : 1} placeholder="–"
      aria-label="Level ${index + 1}: ${label}" disabled=${begun && index === 0 && !minutes}
      value=${schedule[index][key] || ""} onInput=${typed(edit)}
    /></td>`;
  };
  const add = () => {
    const doubled = { small_blind: 2 * last.small_blind, big_blind: 2 * last.big_blind, ante: 2 * last.ante };
    onChange([...schedule, { ...doubled, break_minutes: 0 }]);
  };
  /** @param {number} index */
  const remove = (index) => onChange(schedule.filter((_, at) => at !== index));
  const top = blinds ? `${amount(last.small_blind)}/${amount(last.big_blind)}` : amount(last.ante);
  return html`<details>
    <summary>Schedule: ${plural(schedule.length, "level")} to ${top}, ${plural(breaks, "break")}</summary>
    <div class="form-fields">
      <table class="schedule-fields" name="schedule" data-label="Schedule">
        <thead><tr><th><span class="visually-hidden">Level</span></th>${columns.map(([, label]) => html`<th>${label}</th>`)}<td /></tr></thead>
        <tbody>
          ${schedule.map(
            (_, index) => html`<tr>
              <th scope="row">${index + 1}</th>${columns.map((column) => cell(index, column))}
              <td>${index > 0 && html`<${IconButton} icon="close" label="Remove level ${index + 1}" onClick=${() => remove(index)} />`}</td>
            </tr>`,
          )}
        </tbody>
      </table>
      <small>A break is in minutes, and follows its level. After the last level, the stakes double each time.</small>
      <div class="row">
        <button type="button" class="button small" disabled=${schedule.length >= MOST_LEVELS} onClick=${add}>Add a level</button>
        ${onPropose && html`<button type="button" class="button small" onClick=${onPropose}>Propose again</button>`}
      </div>
    </div>
  </details>`;
}
