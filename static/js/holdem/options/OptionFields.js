import { useState } from "preact/hooks";
import { VariantField } from "../../poker/variant/VariantField.js";
import { Choice, Field, Toggle } from "../../ui/Fields.js";
import { typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { MOST_CHIPS, proposeSchedule } from "./proposeSchedule.js";
import { ScheduleFields } from "./ScheduleFields.js";

/** @typedef {import("../types.js").Options} Options */
/** @typedef {Pick<import("../types.js").Variant, "can_raise" | "has_blinds" | "most_seats">} Described */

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
const LEVEL_HANDS = 10;
const LEVEL_MINUTES = 15;
const EVENING_HOURS = 2;

/** The level that the table's own stakes make. @param {Options} options @param {boolean} blinds */
const firstLevel = ({ small_blind, big_blind, ante, schedule }, blinds) => ({
  small_blind: blinds ? Number(small_blind) : 0,
  big_blind: blinds ? Number(big_blind) : 0,
  ante: Number(ante),
  break_minutes: schedule[0]?.break_minutes ?? 0,
});

/**
 * A table's options. Once it has `begun`, those that are fixed are left out.
 * @param {{options: Options, first: Described, onChange: (options: Options) => void, begun?: boolean, taken?: number}} props
 *   `first` describes the variant that the form starts with. `taken` counts the seats up to the last that has a player.
 */
export function OptionFields({ options, first, onChange, begun, taken = 0 }) {
  const [variant, setVariant] = useState(first);
  const [form, setForm] = useState({
    timed: options.level_minutes > 0,
    edited: options.level_minutes > 0,
    hours: String(EVENING_HOURS),
  });
  /**
   * The schedule follows the other fields until the host edits it. After that, only its first level does.
   * @param {Partial<Options>} change @param {Partial<typeof form>} [formChange]
   */
  const set = (change, formChange, blinds = variant.has_blinds) => {
    const [next, { timed, edited, hours }] = [
      { ...options, ...change },
      { ...form, ...formChange },
    ];
    const first = firstLevel(next, blinds);
    const kept = next.schedule.map((level, index) => (index ? level : first));
    setForm({ timed, edited, hours });
    onChange({ ...next, schedule: !timed ? [] : edited ? kept : proposeSchedule(first, next, Number(hours)) });
  };
  /** @param {keyof Options} name @param {string} label @param {number} min @param {number} max @param {object} [more] */
  const number = (name, label, min, max, more) => html`<${Field}
    key=${name} name=${name} label=${label} type="number" inputmode="numeric" required min=${min} max=${max}
    value=${options[name]} onInput=${typed((text) => set({ [name]: text === "" ? text : Number(text) }))} ...${more}
  />`;
  /** @param {"min_buy_in" | "max_buy_in"} name @param {string} label */
  const buyIn = (name, label) =>
    number(name, label, 4, MOST_CHIPS, {
      required: false,
      placeholder: options.chips,
      value: options[name] ?? "",
      onInput: typed((text) => set({ [name]: text === "" ? null : Number(text) })),
    });
  /** @param {boolean} rising Whether there are blinds or an ante to go up. @param {boolean} timed */
  const levels = (rising, timed) => ({
    level_minutes: rising && timed ? options.level_minutes || LEVEL_MINUTES : 0,
    double_every: rising && !timed ? LEVEL_HANDS : 0,
    late_levels: rising ? options.late_levels : 0,
  });
  const tournament = options.format === "tournament";
  const hasStakes = variant.has_blinds || options.ante > 0;
  /** @param {Options["format"]} format */
  const setFormat = (format) => {
    const timed = format === "tournament" && hasStakes;
    set({ format, min_buy_in: null, max_buy_in: null, ...levels(timed, true) }, { timed, edited: false });
  };
  /** @param {import("../types.js").Level[]} schedule */
  const setSchedule = (schedule) => {
    const [{ small_blind, big_blind, ante }] = schedule;
    set({ schedule, ante, ...(variant.has_blinds && { small_blind, big_blind }) }, { edited: true });
  };
  /** What was typed for the stakes stays if it suits the new variant too. @param {Options["variant"]} option @param {import("../types.js").Variant} chosen */
  const choose = (option, chosen) => {
    const { most_seats, usual_chips } = chosen;
    // Keys that were just typed are newer than their description.
    const { blinds, ante } = typeof option === "string" ? chosen : option;
    const has_blinds = blinds[1] > 0;
    const [small_blind, big_blind] = has_blinds ? blinds : [1, 2];
    const rising = tournament && (has_blinds || ante > 0);
    const timed = rising && (form.timed || !hasStakes);
    const own = { small_blind, big_blind, ante, ...levels(rising, timed) };
    const usual = variant.has_blinds && has_blinds && chosen.preset && typeof options.variant === "string";
    const stakes = usual ? {} : { ...own, chips: Math.max(options.chips, usual_chips) };
    setVariant(chosen);
    set(
      { variant: option, seats: Math.min(options.seats, most_seats), ...stakes },
      usual ? {} : { timed, edited: false },
      has_blinds,
    );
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
      ${!tournament && [buyIn("min_buy_in", "Smallest buy-in"), buyIn("max_buy_in", "Largest buy-in")]}
    </div>
    ${
      tournament &&
      hasStakes &&
      html`${
        !begun &&
        html`<${Toggle}
          label="Timed levels" hint="The blinds go up by a clock. Otherwise they double after some hands." checked=${form.timed}
          onChange=${(/** @type {boolean} */ timed) => set(levels(true, timed), { timed, edited: false })}
        />`
      }
      <div class="fields">
        ${form.timed && number("level_minutes", "Minutes a level", 0.001, 1440, { step: "any", inputmode: "decimal" })}
        ${
          form.timed &&
          !form.edited &&
          html`<${Field}
            label="Hours to play" type="number" inputmode="decimal" required min="0.1" max="24" step="any" hint="With every seat taken."
            value=${form.hours} onInput=${typed((hours) => set({}, { hours }))}
          />`
        }
        ${number("late_levels", "Late entry", 0, 1000, { hint: "Levels; re-entry too." })}
      </div>
      ${
        form.timed &&
        html`<${ScheduleFields}
          schedule=${options.schedule.length > 0 ? options.schedule : [firstLevel(options, variant.has_blinds)]}
          blinds=${variant.has_blinds} begun=${begun} onChange=${setSchedule} onPropose=${form.edited && (() => set({}, { edited: false }))}
        />`
      }`
    }
    <${Toggle}
      label="Approve players" name="approve" hint="You agree to each newcomer and each rebuy."
      checked=${options.approve} onChange=${(/** @type {boolean} */ approve) => set({ approve })}
    />
    <${Toggle}
      label="Allow hints" name="hints" hint="Players see their odds, and can ask an agent about past hands."
      checked=${options.hints} onChange=${(/** @type {boolean} */ hints) => set({ hints })}
    />
    <details>
      <summary>More options</summary>
      <div class="form-fields">
        <div class="fields">
          ${forced && number("ante", "Ante", 0, MOST_CHIPS)}
          ${forced && !form.timed && number("double_every", blinds ? "Blinds double after" : "Ante doubles after", 0, 100_000, { hint: "Hands; 0 is never." })}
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
