import { useId } from "preact/hooks";
import { html } from "./html.js";

/** @typedef {{currentTarget: HTMLInputElement}} InputEvent */

/**
 * A labelled input, a select if it has children, or a text area if it has `rows`. Other props go to the control.
 * @param {{label: string, hint?: string, rows?: string, children?: import("preact").ComponentChildren}} props
 */
export function Field({ label, hint, children, ...control }) {
  const id = useId();
  const tag = children ? "select" : control.rows ? "textarea" : "input";
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <${tag} id=${id} aria-describedby=${hint && `${id}-hint`} ...${control}>${children}<//>
    ${hint && html`<small id="${id}-hint">${hint}</small>`}
  </div>`;
}

/** @param {{label: string, hint?: string, name?: string, checked: boolean, onChange: (checked: boolean) => void}} props */
export function Toggle({ label, hint, name, checked, onChange }) {
  return html`<label class="spread toggle">
    <span>${label}${hint && html` <small class="block">${hint}</small>`}</span>
    <input
      type="checkbox" role="switch" name=${name} data-label=${label} checked=${checked}
      onChange=${(/** @type {InputEvent} */ event) => onChange(event.currentTarget.checked)}
    />
  </label>`;
}

/**
 * @template T
 * @param {{label: string, name?: string, value: T, options: [T, string, string?][], onChange: (value: T) => void}} props
 */
export function Choice({ label, name, value, options, onChange }) {
  const group = useId();
  return html`<fieldset class="choice" name=${name} data-label=${label}>
    <legend>${label}</legend>
    ${options.map(
      ([option, text, hint]) => html`<label class=${option === value ? "chosen" : undefined}>
        <input type="radio" name=${group} checked=${option === value} onChange=${() => onChange(option)} />
        <span>${text}${hint && html` <small class="block">${hint}</small>`}</span>
      </label>`,
    )}
  </fieldset>`;
}
