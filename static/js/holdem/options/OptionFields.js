import { Choice, Field, Toggle } from "../../ui/Fields.js";
import { typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";

/** @typedef {import("../types.js").Options} Options */

const MOST_CHIPS = 1_000_000_000;
const FORMATS = [
  ["cash", "Cash game", "Come, go and rebuy."],
  ["tournament", "Tournament", "The last one with chips wins."],
];
const VARIANTS = [
  ["no-limit", "No-limit", "The usual game."],
  ["one-chip", "One-chip", "Pay one chip or fold."],
];
const SPEEDS = [
  [0.5, "Slow"],
  [1, "Normal"],
  [2, "Fast"],
];
/** Without rising blinds, a tournament can go on all night. */
const TOURNAMENT_LEVEL_HANDS = 10;

/** A table's options. Once it has `begun`, those that are fixed are left out. @param {{options: Options, onChange: (options: Options) => void, begun?: boolean}} props */
export function OptionFields({ options, onChange, begun }) {
  /** @param {Partial<Options>} change */
  const set = (change) => onChange({ ...options, ...change });
  /** @param {keyof Options} name @param {string} label @param {number} min @param {number} max @param {object} [more] */
  const number = (name, label, min, max, more) => html`<${Field}
    key=${name} name=${name} label=${label} type="number" inputmode="numeric" required min=${min} max=${max}
    value=${options[name]} onInput=${typed((text) => set({ [name]: text === "" ? text : Number(text) }))} ...${more}
  />`;
  /** @param {Options["format"]} format */
  const setFormat = (format) => set({ format, double_every: format === "cash" ? 0 : TOURNAMENT_LEVEL_HANDS });
  const stakesOpen = !begun || options.format === "cash";
  const blinds = stakesOpen && options.variant === "no-limit";
  const speeds = SPEEDS.some(([speed]) => speed === options.speed)
    ? SPEEDS
    : [...SPEEDS, [options.speed, `${options.speed}×`]];
  return html`${!begun && html`<${Choice} label="Format" name="format" value=${options.format} options=${FORMATS} onChange=${setFormat} />`}
    <div class="fields">
      ${number("seats", "Seats", 2, 10)}
      ${stakesOpen && number("chips", "Starting chips", 4, MOST_CHIPS)}
      ${blinds && [number("small_blind", "Small blind", 1, MOST_CHIPS), number("big_blind", "Big blind", 1, MOST_CHIPS)]}
    </div>
    <${Toggle}
      label="Allow hints" name="hints" hint="Players see their odds, and can ask an agent about past hands."
      checked=${options.hints} onChange=${(/** @type {boolean} */ hints) => set({ hints })}
    />
    <details>
      <summary>More options</summary>
      <div class="form-fields more-options">
        ${
          !begun &&
          html`<${Choice}
            label="Game" name="variant" value=${options.variant} options=${VARIANTS}
            onChange=${(/** @type {Options["variant"]} */ variant) => set({ variant })}
          />`
        }
        <div class="fields">
          ${blinds && number("ante", "Ante", 0, MOST_CHIPS)}
          ${blinds && number("double_every", "Blinds double after", 0, 100_000, { hint: "Hands; 0 is never." })}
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
