// What a teacher can change for one student, or their team.

import { useState } from "preact/hooks";
import { Field, Toggle } from "../../ui/Fields.js";
import { Form, typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { complain } from "../../ui/toast.js";
import { moment } from "../wording.js";
import { DeadlineField, isoTime, localTime } from "./DeadlineField.js";

/** @typedef {import("../types.js").AssignmentRoom} AssignmentRoom */

/** @param {{room: AssignmentRoom, student: import("../types.js").Student}} props */
export function Extension({ room, student: { student, extension, team } }) {
  const { deadline } = room.assignment;
  const [text, setText] = useState(localTime(extension ?? deadline));
  if (deadline === null) return html`<small>This assignment has no deadline, so nobody needs an extension.</small>`;
  /** @param {string} until */
  const send = (until) => room.post("extensions", { student, deadline: isoTime(until) });
  return html`<details class="form-part student-terms">
    <summary>${extension ? `Extension to ${moment(extension)}` : "Give an extension"}</summary>
    <${Form} action="Save the extension" onSubmit=${() => send(text)}>
      <${DeadlineField} label=${team.length > 0 ? "The team’s deadline" : "Their deadline"} required hint="The class’s is ${moment(deadline)}." value=${text} onChange=${setText} />
    <//>
    ${extension && html`<button class="button small" onClick=${() => send("").catch(complain)}>End the extension</button>`}
  </details>`;
}

/** @param {{room: AssignmentRoom, grade: import("../types.js").Grade}} props */
export function PointsByHand({ room, grade: { student, points, points_possible: possible, by_hand: byHand, team } }) {
  const [text, setText] = useState(/** @type {string | null} */ (null));
  const [note, setNote] = useState(byHand?.note ?? "");
  const [alone, setAlone] = useState(false);
  const shown = text ?? `${points ?? ""}`;
  /** @param {number | null} given */
  const send = async (given) => {
    await room.post("points", { student, points: given, note, alone });
    setText(null);
  };
  return html`<details class="form-part student-terms">
    <summary>${byHand ? "Change the points that were set by hand" : "Set the points by hand"}</summary>
    <${Form} action="Save the points" onSubmit=${() => send(Number(shown))}>
      <${Field}
        label="Points" name="points" type="number" min="0" step="0.01" required value=${shown} onInput=${typed(setText)}
        hint=${Number(shown) > possible ? `That is more than the ${possible} possible.` : "They take the place of the graded points and any penalty, also when you grade again."}
      />
      <${Field} label="Note" name="note" required maxlength="1000" dir="auto" autocomplete="off" hint="The student sees it." value=${note} onInput=${typed(setNote)} />
      ${team.length > 0 && html`<${Toggle} label="Only for this student" hint="Otherwise for the whole team." checked=${alone} onChange=${setAlone} />`}
    <//>
    ${byHand && html`<button class="button small" onClick=${() => send(null).catch(complain)}>Go back to the graded points</button>`}
  </details>`;
}
