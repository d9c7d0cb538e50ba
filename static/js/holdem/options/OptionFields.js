import { useState } from "preact/hooks";
import { VariantField } from "../../poker/variant/VariantField.js";
import { Choice, Field, Toggle } from "../../ui/Fields.js";
import { typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";

/** @typedef {import("../types.js").Options} Options */
/** @typedef {Pick<import("../types.js").Variant, "can_raise" | "has_blinds" | "most_seats">} Described */

const MOST_CHIPS = 1_000_000_000;
const FORMATS = [
  ["cash", "Cash game", "Come, go and rebuy."],
  ["tournament", "Tournament", "The last one with chips wins."],
];
const SPEEDS = [
  [0.5, "Slow"],
  [1, "Normal"],
  [2, "Fast"],
];
/** Without rising blinds, a tournament can go on all night. */
const TOURNAMENT_LEVEL_HANDS = 10;

/**
 * A table's options. Once it has `begun`, those that are fixed are left out.
 * @param {{options: Options, first: Described, onChange: (options: Options) => void, begun?: boolean, taken?: number}} props
 *   `first` describes the variant that the form starts with. `taken` counts the seats up to the last that has a player.
 */
export function OptionFields({ options, first, onChange, begun, taken = 0 }) {
  const [variant, setVariant] = useState(first);
  /** @param {Partial<Options>} change */
  const set = (change) => onChange({ ...options, ...change });
  /** @param {keyof Options} name @param {string} label @param {number} min @param {number} max @param {object} [more] */
  const number = (name, label, min, max, more) => html`<${Field}
    key=${name} name=${name} label=${label} type="number" inputmode="numeric" required min=${min} max=${max}
    value=${options[name]} onInput=${typed((text) => set({ [name]: text === "" ? text : Number(text) }))} ...${more}
  />`;
  /** @param {Options["format"]} format @param {boolean} forced Whether there are blinds or an ante to double. */
  const levels = (format, forced) => (format === "tournament" && forced ? TOURNAMENT_LEVEL_HANDS : 0);
  /** @param {Options["format"]} format */
  const setFormat = (format) => set({ format, double_every: levels(format, variant.has_blinds || options.ante > 0) });
  /** What was typed for the stakes stays if it suits the new variant too. @param {Options["variant"]} option @param {import("../types.js").Variant} chosen */
  const choose = (option, chosen) => {
    const { most_seats, usual_chips } = chosen;
    // Keys that were just typed are newer than their description.
    const { blinds, ante } = typeof option === "string" ? chosen : option;
    const has_blinds = blinds[1] > 0;
    const [small_blind, big_blind] = has_blinds ? blinds : [1, 2];
    const own = { small_blind, big_blind, ante, double_every: levels(options.format, has_blinds || ante > 0) };
    const usual = variant.has_blinds && has_blinds && chosen.preset && typeof options.variant === "string";
    const stakes = usual ? {} : { ...own, chips: Math.max(options.chips, usual_chips) };
    setVariant(chosen);
    set({ variant: option, seats: Math.min(options.seats, most_seats), ...stakes });
  };
  const stakesOpen = !begun || options.format === "cash";
  const blinds = stakesOpen && variant.has_blinds;
  const forced = stakesOpen && variant.can_raise;
  const speeds = SPEEDS.some(([speed]) => speed === options.speed)
    ? SPEEDS
    : [...SPEEDS, [options.speed, `${options.speed}×`]];
  return html`${!begun && html`<${Choice} label="Format" name="format" value=${options.format} options=${FORMATS} onChange=${setFormat} />`}
    ${!begun && html`<${VariantField} value=${options.variant} onChange=${choose} />`}
    <div class="fields">
      ${stakesOpen && number("seats", "Seats", Math.max(2, taken), variant.most_seats)}
      ${stakesOpen && number("chips", "Starting chips", 4, MOST_CHIPS)}
      ${blinds && [number("small_blind", "Small blind", 1, MOST_CHIPS), number("big_blind", "Big blind", 1, MOST_CHIPS)]}
    </div>
    <${Toggle}
      label="Allow hints" name="hints" hint="Players see their odds, and can ask an agent about past hands."
      checked=${options.hints} onChange=${(/** @type {boolean} */ hints) => set({ hints })}
    />
    <details>
      <summary>More options</summary>
      <div class="form-fields">
        <div class="fields">
          ${forced && number("ante", "Ante", 0, MOST_CHIPS)}
          ${forced && number("double_every", blinds ? "Blinds double after" : "Ante doubles after", 0, 100_000, { hint: "Hands; 0 is never." })}
          ${number("turn_seconds", "Seconds a turn", 1, 600, { step: "any" })}
          ${number("bank_seconds", "Time bank", 0, 600, { step: "any", hint: "Extra seconds." })}
          ${number("decision_seconds", "Remote agent’s turn", 0.1, 60, { step: "any", inputmode: "decimal", hint: "Seconds." })}
          <${Field} label="Pace" name="speed" value=${options.speed} onInput=${typed((text) => set({ speed: Number(text) }))}>
            ${speeds.map(([speed, text]) => html`<option value=${speed}>${text}</option>`)}
          <//>
        </div>
      </div>
    </details>`;
}
