import { useState } from "preact/hooks";
import { Callout } from "../../ui/Callout.js";
import { Field, Toggle } from "../../ui/Fields.js";
import { Form, typed } from "../../ui/Form.js";
import { amount, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { inDoubt } from "../handIn.js";

/** @typedef {{name: string, ids: string[], logins: string[]}} Person */
/** @typedef {Person & {change: "new" | "same" | "updated" | "unclear", known: (Person & {student: number})[]}} Row */
/** @typedef {{roles?: string, encoding?: string, headings?: string}} Reading What the teacher has said of the file. */
/**
 * @typedef {object} Preview
 * @property {Row[]} rows
 * @property {{line: number, text: string, reason: string}[]} passed_over
 * @property {{heading: string, role: string, example: string}[]} columns
 * @property {boolean} has_headings
 * @property {string | null} encoding
 * @property {Record<string, string>} encodings
 * @property {string[]} notes
 * @property {string | null} problem
 */

const ROLES = {
  "": "Not used",
  name: "Whole name",
  first: "First name",
  last: "Last name",
  id: "Student number",
  login: "E-mail or user name",
};
const CHANGES = { new: "new", updated: "to be updated", same: "in the class already", unclear: "unclear" };

/** @param {Person} person */
const details = ({ ids, logins }) => [...ids, ...logins].join(", ");
/** @param {Person} person */
const described = (person) => (details(person) ? `${person.name} (${details(person)})` : person.name);
/** @param {Record<string, string>} labels */
const optionsOf = (labels) =>
  Object.entries(labels).map(([value, text]) => html`<option value=${value}>${text}</option>`);

/** @param {{preview: Preview, reading: Reading, onChange: (reading: Reading) => void}} props */
function HowItIsRead({ preview, reading, onChange }) {
  const { columns, has_headings: headings, encoding, encodings, notes, problem } = preview;
  const [open] = useState(Boolean(problem) || notes.length > 0);
  // What the teacher has said counts at once, though the preview of it may still be on its way.
  const roles = reading.roles?.split(",") ?? columns.map(({ role }) => role);
  /** @param {number} changed @param {string} role */
  const setRole = (changed, role) =>
    onChange({ roles: columns.map((_, index) => (index === changed ? role : (roles[index] ?? ""))).join() });
  return html`<details open=${open} class="roster-reading">
    <summary>Read as ${encoding ? (encodings[encoding] ?? encoding) : "an Excel workbook"}. Change how it is read</summary>
    ${
      encoding &&
      html`<${Field} label="Encoding" hint="Try another if letters look wrong." value=${reading.encoding ?? encoding} onChange=${typed((value) => onChange({ encoding: value }))}>
        ${optionsOf({ [encoding]: encoding, ...encodings })}
      <//>`
    }
    <${Toggle} label="It has a row of headings" checked=${headings} onChange=${(/** @type {boolean} */ on) => onChange({ headings: String(+on) })} />
    <div class="roster-columns">
      ${columns.map(
        ({ heading, example }, index) => html`<${Field}
          label=${heading || `Column ${index + 1}`} hint=${example} value=${roles[index] ?? ""} onChange=${typed((value) => setRole(index, value))}
        >${optionsOf(ROLES)}<//>`,
      )}
    </div>
  </details>`;
}

/** @param {{row: Row, answer: string, onAnswer: (student: string) => void}} props */
function Change({ row: { name, change, known }, answer, onAnswer }) {
  if (change === "new") return html`<span class="badge win">New</span>`;
  if (change === "same") return html`<span class="muted">No change</span>`;
  if (change === "updated")
    return html`<span class="badge gold">Updated</span><small class="block"><bdi>${known[0].name === name ? `Had ${details(known[0]) || "only a name"}` : `Was ${described(known[0])}`}</bdi></small>`;
  return html`<select aria-label="Who ${name} is" required value=${answer} onChange=${typed(onAnswer)}>
    <option value="">Who is this?</option>
    ${known.map((one) => html`<option value=${one.student}>The same as ${described(one)}</option>`)}
    <option value="new">A new student</option>
    <option value="skip">Leave this row out</option>
  </select>`;
}

/**
 * Shows what a roster would do to the class, and does it when the teacher agrees.
 * @param {{room: import("../types.js").Room, roster: Blob, onDone: (added: number[]) => void}} props
 */
export function RosterPreview({ room, roster, onDone }) {
  const [reading, setReading] = useState(/** @type {Reading} */ ({}));
  const [answers, setAnswers] = useState(/** @type {Record<number, string>} */ ({}));
  const path = `students?${new URLSearchParams({ name: "roster", ...reading })}`;
  const fetched = useFetched(async () => ({ ...(await room.post(`${path}&preview=1`, roster)), path }), [path]);
  /** @type {Preview & {path: string} | null} */
  const preview = fetched.reply;
  if (!preview) return html`<${Pending} ...${fetched} />`;
  const { rows, passed_over: passedOver, notes, problem } = preview;
  /** @param {Reading} change */
  const read = (change) => {
    setReading({ ...reading, ...change });
    setAnswers({});
  };
  const save = async () => {
    if (preview.path !== path) throw new Error("The list is being read again. Check it, and then add it.");
    const same = Object.entries(answers).map((answer) => answer.join(":"));
    /** @type {import("../types.js").Links} */
    const { students } = await room.post(`${path}&unclear=${same}`, roster).catch((error) => {
      if (!inDoubt(error)) throw error;
      // The students may have been added, and the same answers would then add some of them twice.
      setAnswers({});
      fetched.retry();
      throw new Error("There was no answer, so the list is read again. Students’ links has everyone who was added.");
    });
    onDone(students.map(({ student }) => student));
  };
  const counts = Object.entries(CHANGES).flatMap(([kind, words]) => {
    const count = rows.filter(({ change }) => change === kind).length;
    return count ? `${amount(count)} ${words}` : [];
  });
  /** @param {Row} row @param {number} index */
  const line = (row, index) => html`<tr>
    <th scope="row"><bdi>${row.name}</bdi><small class="block">${details(row)}</small></th>
    <td><${Change} row=${row} answer=${answers[index] ?? ""} onAnswer=${(/** @type {string} */ one) => setAnswers({ ...answers, [index]: one })} /></td>
  </tr>`;
  return html`<${Pending} ...${fetched} />
    ${problem ? html`<p class="error" role="alert">${problem}</p>` : html`<p role="status">${plural(rows.length, "student")}: ${counts.join(", ")}.</p>`}
    ${notes.map((note) => html`<${Callout}>${note}<//>`)}
    <${HowItIsRead} preview=${preview} reading=${reading} onChange=${read} />
    ${
      passedOver.length > 0 &&
      html`<h3>${plural(passedOver.length, "row was", "rows were")} passed over</h3>
        <ul class="bullets passed-over">${passedOver.map((row) => html`<li>Line ${row.line}: <bdi>${row.text}</bdi> <small>${row.reason}</small></li>`)}</ul>`
    }
    ${
      !problem &&
      html`<${Form} action=${rows.some(({ change }) => change === "new") ? "Add these students" : "Save this list"} onSubmit=${save}>
        <table class="data roster" aria-label="Students on the list" aria-busy=${preview.path !== path}>
          <thead><tr><th scope="col">Student</th><th scope="col">Change</th></tr></thead>
          <tbody>${rows.map(line)}</tbody>
        </table>
      <//>`
    }`;
}
