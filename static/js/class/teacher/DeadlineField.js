import { Field } from "../../ui/Fields.js";
import { typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";

/** The text of a deadline's field, which is on this computer's clock. @param {number | null} seconds */
export function localTime(seconds) {
  if (seconds === null) return "";
  const time = new Date(seconds * 1000);
  return new Date(+time - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** That text, for the server. Without seconds, it lasts to the end of its minute. @param {string} text */
export const isoTime = (text) => (text ? `${new Date(text).toISOString().slice(0, 16)}Z` : null);

/** @param {{onChange: (text: string) => void}} props */
export function DeadlineField({ onChange, ...field }) {
  return html`<${Field} name="deadline" type="datetime-local" max="9999-12-30T00:00" onInput=${typed(onChange)} ...${field} />`;
}
