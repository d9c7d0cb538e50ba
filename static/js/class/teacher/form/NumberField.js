import { useState } from "preact/hooks";
import { Field } from "../../../ui/Fields.js";
import { typed } from "../../../ui/Form.js";
import { html } from "../../../ui/html.js";

/** It keeps what is half typed, such as "0.0" or "-". An empty one is NaN. @param {{value: number, onChange: (value: number) => void}} props */
export function NumberField({ value, onChange, ...field }) {
  const [text, setText] = useState("");
  /** @param {string} fresh */
  const change = (fresh) => {
    setText(fresh);
    onChange(Number.parseFloat(fresh));
  };
  const shown = Object.is(Number.parseFloat(text), value) ? text : value;
  return html`<${Field} type="number" required value=${shown} onInput=${typed(change)} ...${field} />`;
}
