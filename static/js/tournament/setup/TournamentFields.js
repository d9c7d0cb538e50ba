import { VariantField } from "../../poker/variant/VariantField.js";
import { Field } from "../../ui/Fields.js";
import { typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { named, withVariant } from "./draft.js";
import { Lineup } from "./Lineup.js";
import { RemoteFields } from "./RemoteFields.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @param {{draft: Draft, onChange: (draft: Draft) => void, amending?: boolean}} props */
export function TournamentFields({ draft, onChange, amending }) {
  /** @param {Partial<Draft>} fields */
  const change = (fields) => onChange({ ...draft, ...fields });
  /** Naming more agents than there are seats adds seats. @param {Partial<Draft>} fields */
  const reseat = (fields) =>
    change({ ...fields, agents: Math.max(Number(draft.agents), named({ ...draft, ...fields })) });
  /** @param {import("./draft.js").Figure} name @param {string} label @param {object} limits */
  const figure = (name, label, limits) => html`<${Field}
    key=${name} name=${name} label=${label} type="number" inputmode="numeric" required value=${draft[name]}
    onInput=${typed((text) => change({ [name]: text }))} ...${limits}
  />`;
  /** @param {Draft["variant"]} variant @param {import("../../poker/variant/types.js").Variant} described */
  const choose = (variant, described) => onChange(withVariant(draft, variant, described));
  const { has_blinds, can_raise, most_seats } = draft.described;
  return html`
    <${VariantField} value=${draft.variant} onChange=${choose} />
    <div class="fields tournament-size">
      ${figure("agents", "Agents", { min: Math.max(2, Math.min(most_seats, named(draft))), max: most_seats })}
      ${figure("chips", "Chips each", { min: 4 })}
      ${figure("games", "Games", { min: 1 })}
    </div>
    ${
      can_raise &&
      html`<div class="fields tournament-stakes">
        ${has_blinds && [figure("small_blind", "Small blind", { min: 1 }), figure("big_blind", "Big blind", { min: 1 })]}
        ${figure("ante", "Ante", { min: 0 })}
        ${figure("double_every", "Double every", { min: 0, hint: "Games; 0 is never" })}
      </div>`
    }
    <${Lineup} amending=${amending} draft=${draft} onChange=${reseat} />
    ${
      draft.remote.length > 0
        ? html`<${RemoteFields} draft=${draft} onChange=${change} />`
        : html`<${Field}
            name="seed" label="Seed" hint="${amending ? "Leave it empty to keep the present one" : "Optional"}. The same seed and line-up play the same tournament." inputmode="numeric"
            autocomplete="off" value=${draft.seed} onInput=${typed((seed) => change({ seed }))}
          />`
    }`;
}
