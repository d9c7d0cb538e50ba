// The keys of an assignment's file, apart from its title.

import { useState } from "preact/hooks";
import { VariantField } from "../../../poker/variant/VariantField.js";
import { Field } from "../../../ui/Fields.js";
import { typed } from "../../../ui/Form.js";
import { plural } from "../../../ui/format.js";
import { html } from "../../../ui/html.js";
import { points } from "../../wording.js";
import { GoalFields } from "./GoalFields.js";
import { NumberField } from "./NumberField.js";

/** @typedef {import("../../types.js").Keys} Keys */

/** @param {{keys: Keys, leastGoals: number, agents: {name: string}[], onChange: (change: Partial<Keys>) => void}} props */
export function KeyFields({ keys, leastGoals, agents, onChange }) {
  const { game, goals } = keys;
  const [open] = useState(goals.length <= 1);
  /** @param {keyof Keys} key */
  const set = (key) => (/** @type {unknown} */ value) => onChange({ [key]: value });
  const total = goals.reduce((sum, goal) => sum + (goal.points || 0), 0);
  return html`<details class="form-part" open=${open}>
      <summary>The game: ${typeof game === "string" ? game : game.name}</summary>
      <${VariantField} value=${game} onChange=${set("game")} />
    </details>
    <details class="form-part" open=${open}>
      <summary>${goals.length > 0 ? `${plural(goals.length, "goal")}, for ${points(total)} points` : "No goals: only a ladder"}</summary>
      <${GoalFields} goals=${goals} least=${leastGoals} agents=${agents.map(({ name }) => name)} onChange=${set("goals")} />
      ${
        goals.length > 0 &&
        html`<div class="fields">
          <${NumberField} label="Most games" hint="For one goal; at least twice the memory. Play stops when the answer is clear." name="games" min=${goals.some(({ opponents }) => opponents) ? 2 * keys.memory || 2 : 2} value=${keys.games} onChange=${set("games")} />
          <${NumberField} label="Memory" hint="The games before an agent starts afresh." name="memory" min="1" value=${keys.memory} onChange=${set("memory")} />
        </div>`
      }
    </details>
    ${
      goals.length > 0 &&
      html`<details class="form-part" open=${open}>
        <summary>The text and the starter</summary>
        <${Field} rows="10" label="Text" name="text" dir="auto" hint="Markdown. Leave an empty line between paragraphs." value=${keys.text} onInput=${typed(set("text"))} />
        <${Field} rows="10" label="Starter" name="starter" class="code" spellcheck=${false} hint="Python. Leave it empty to get a plain one for the game." value=${keys.starter} onInput=${typed(set("starter"))} />
      </details>`
    }`;
}
