import { Field } from "../../ui/Fields.js";
import { typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";

/** @param {{assignments: {assignment: number, title: string}[], chosen: number, onChange: (assignment: number) => void}} props */
export function Picker({ assignments, chosen, onChange }) {
  if (assignments.length < 2) return null;
  return html`<${Field} label="Assignment" value=${chosen} onChange=${typed((text) => onChange(Number(text)))}>
    ${assignments.map(({ assignment, title }, index) => html`<option value=${assignment}>${index + 1}. ${title}</option>`)}
  <//>`;
}
