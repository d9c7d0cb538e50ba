import { useState } from "preact/hooks";
import { getJson } from "../../net/api.js";
import { VariantField } from "../../poker/variant/VariantField.js";
import { SettingsForm } from "../../room/SettingsForm.js";
import { Field, Toggle } from "../../ui/Fields.js";
import { typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { useFetched } from "../../ui/useFetched.js";

/** @typedef {import("../types.js").Options} Options */

/** @type {Options} */
export const DEFAULTS = {
  variant: "one-chip",
  games: 5000,
  deadline: null,
  aliases: true,
  marks: ["Champion"],
  every_hours: 0,
};

/** @type {Record<number, string>} */
const SCHEDULES = {
  0: "Only when I press Run",
  1: "Every hour",
  6: "Every 6 hours",
  24: "Every day",
  168: "Every week",
};

/** The value of a datetime-local field, which is on this computer's clock. @param {string | null} deadline */
function localTime(deadline) {
  const time = new Date(deadline ?? Number.NaN);
  return Number.isNaN(+time) ? "" : new Date(+time - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** @param {{chosen: string[], onChange: (names: string[]) => void}} props */
function AgentsToBeat({ chosen, onChange }) {
  /** @type {{name: string, kind: string, description: string}[]} */
  const agents = useFetched(() => getJson("/api/agents"), []).reply?.agents ?? [];
  /** @param {string} name */
  const toggle = (name) => onChange(chosen.includes(name) ? chosen.filter((one) => one !== name) : [...chosen, name]);
  return html`<details class="agents-to-beat">
    <summary>Agents to beat: ${chosen.join(", ") || "none"}</summary>
    ${agents
      .filter(({ kind }) => kind !== "folder")
      .map(
        ({ name, description }) =>
          html`<${Toggle} label=${name} hint=${description} checked=${chosen.includes(name)} onChange=${() => toggle(name)} />`,
      )}
  </details>`;
}

/** @param {{options: Options, onChange: (options: Options) => void}} props */
export function OptionFields({ options, onChange }) {
  const [deadline, setDeadline] = useState(() => localTime(options.deadline));
  /** @param {keyof Options} name */
  const set = (name) => (/** @type {unknown} */ value) => onChange({ ...options, [name]: value });
  /** @param {string} text */
  const changeDeadline = (text) => {
    setDeadline(text);
    set("deadline")(text ? new Date(text).toISOString() : null);
  };
  const schedules = { [options.every_hours]: `Every ${options.every_hours} hours`, ...SCHEDULES };
  return html`<${VariantField} value=${options.variant} onChange=${set("variant")} />
    <div class="fields">
      <${Field}
        label="Games for each agent" name="games" type="number" min="1" max="100000" required value=${options.games || ""}
        onInput=${typed((text) => set("games")(Number(text)))}
      />
      <${Field} label="Run the ladder" name="every_hours" value=${options.every_hours} onChange=${typed((text) => set("every_hours")(Number(text)))}>
        ${Object.entries(schedules).map(([hours, text]) => html`<option value=${hours}>${text}</option>`)}
      <//>
    </div>
    <${Field}
      label="Deadline" name="deadline" type="datetime-local" max="9999-12-30T00:00" hint="Optional. Later files are taken, and marked late."
      value=${deadline} onInput=${typed(changeDeadline)}
    />
    <${Toggle} label="Show aliases" hint="Otherwise the ladder shows students’ names." name="aliases" checked=${options.aliases} onChange=${set("aliases")} />
    <${AgentsToBeat} chosen=${options.marks} onChange=${set("marks")} />`;
}

/** @param {{room: import("../types.js").Room, close: () => void}} props */
export function HostOptions({ room, close }) {
  const [options, setOptions] = useState(room.state.table.options);
  return html`<${SettingsForm} room=${room} close=${close} action="Save the class’s options" options=${options}><${OptionFields} options=${options} onChange=${setOptions} /><//>`;
}
