import { useRef } from "preact/hooks";
import { typed } from "../../ui/Form.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { useKeys } from "../../ui/keys.js";
import { useSettled } from "../../ui/useSettled.js";
import { nearestLegal, presets, sliderStops, typedAmount } from "./amounts.js";

/**
 * The presets, the slider and the number field. They only set the amount; Enter in the field also plays it.
 * @param {{table: import("../types.js").Table, legal: import("../types.js").Legal, mine: import("../types.js").Seat, text: string,
 *   onChange: (text: string) => void, onEnter: () => void}} props
 */
export function RaiseAmount({ table, legal, mine, text, onChange, onEnter }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const settled = useSettled();
  const chosen = typedAmount(text);
  const to = nearestLegal(chosen || 0, legal);
  const choices = presets(legal, table.pot, mine);
  const stops = sliderStops(legal, table.blinds?.small || 1);
  /** @param {number} chips */
  const set = (chips) => settled && onChange(String(nearestLegal(chips, legal)));
  const step = table.blinds?.big || table.blinds?.ante || 1;
  useKeys({
    ...Object.fromEntries(choices.map((preset, index) => [index + 1, () => set(preset.to)])),
    ArrowUp: () => set(to + step),
    ArrowDown: () => set(to - step),
    b: () => field.current?.focus(),
  });
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    if (event.key === "Escape") field.current?.blur();
    if (event.key !== "Enter" || event.repeat) return;
    // The focus moves to a button once the raise is played, and the same key must not press it.
    event.preventDefault();
    if (chosen === to) onEnter();
    else set(to);
  };
  return html`<div class="raise-amount" role="group" aria-label="Size of the raise">
    <div class="presets">
      ${choices.map(
        (preset, index) => html`<button
          class="button" aria-label="${preset.name}: ${amount(preset.to)}" aria-pressed=${preset.to === chosen}
          aria-disabled=${!settled} aria-keyshortcuts=${index + 1} onClick=${() => set(preset.to)}
        >${preset.text}</button>`,
      )}
    </div>
    <input
      type="range" aria-label="Amount slider" min="0" max=${stops.length - 1} aria-valuetext=${amount(to)}
      value=${stops.findIndex((stop) => stop >= to)} disabled=${!settled} onInput=${typed((index) => set(stops[Number(index)]))}
    />
    <input
      ref=${field} class="amount-field" inputmode="numeric" enterkeyhint="send" autocomplete="off" aria-invalid=${chosen !== to}
      aria-label="Amount, from ${amount(legal.min_raise)} to ${amount(legal.max_raise)}" disabled=${!settled}
      value=${text} onInput=${typed(onChange)} onFocus=${() => field.current?.select()} onKeyDown=${press}
    />
  </div>`;
}
