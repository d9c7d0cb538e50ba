import { Field } from "../ui/Fields.js";
import { typed } from "../ui/Form.js";
import { html } from "../ui/html.js";

/** @param {{name: string, onChange: (name: string) => void}} props */
export function NameField({ name, onChange, ...rest }) {
  return html`<${Field}
    label="Your name" name="name" required maxlength="32" autocomplete="nickname" dir="auto" value=${name} onInput=${typed(onChange)}
    ...${rest}
  />`;
}
