import { useState } from "preact/hooks";
import { Field } from "./Fields.js";
import { typed } from "./Form.js";
import { html } from "./html.js";

/**
 * One text option with its own button.
 * @param {{label: string, action: string, initial?: string, onSave: (text: string) => void}} props
 */
export function TextOption({ action, initial = "", onSave, ...field }) {
  const [text, setText] = useState(initial);
  /** @param {Event} event */
  const save = (event) => {
    event.preventDefault();
    onSave(text);
  };
  return html`<form class="inline-form" onSubmit=${save}>
    <${Field} autocomplete="off" value=${text} onInput=${typed(setText)} ...${field} />
    <button class="button">${action}</button>
  </form>`;
}
