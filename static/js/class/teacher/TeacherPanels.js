import { useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { useLatest } from "../../ui/useLatest.js";
import { Downloads } from "./Downloads.js";
import { FinalGrading } from "./FinalGrading.js";
import { Flags } from "./Flags.js";
import { StudentDialog } from "./StudentDialog.js";
import { Students } from "./Students.js";

/** @typedef {import("preact").ComponentChild} Child */

const REST_MS = 700;

/** @param {{room: import("../types.js").AssignmentRoom, wholeClass: import("../types.js").Routes, task: Child, ladder: Child}} props */
export function TeacherPanels({ room, wholeClass, task, ladder }) {
  const { assignment } = room;
  const { table } = room.state;
  const fetched = useLatest(
    () => Promise.all([room.get("students"), assignment.edition ? room.get("grades") : null, room.get("flags")]),
    `${table.revision} ${assignment.graded_at} ${assignment.ladder}`,
    REST_MS,
  );
  const [open, setOpen] = useState(0);
  const [listed, grades, flagged] = fetched.reply ?? [];
  /** @type {import("../types.js").Student[]} */
  const students = listed?.students ?? [];
  const chosen = students.find(({ student }) => student === open);
  return html`<div class="class-column">
      ${task || html`<p class="panel muted">This assignment has no goals yet, so it has a ladder and no grades. Press <b>Set the assignment</b> to choose a ready one, or to write your own.</p>`}
      <${Students} room=${room} fetched=${fetched} students=${students} grades=${grades} onOpen=${setOpen} />
    </div>
    <div class="class-column">
      ${grades && html`<${FinalGrading} room=${room} students=${students} grades=${grades} />`}
      ${flagged && (assignment.edition > 0 || flagged.flags.length > 0) && html`<${Flags} routes=${room} ...${flagged} onOpen=${setOpen} />`}
      ${table.students > 0 && html`<${Downloads} routes=${wholeClass} table=${table} assignment=${assignment} />`}
      ${ladder}
    </div>
    ${chosen && html`<${StudentDialog} room=${room} student=${chosen} students=${students} close=${() => setOpen(0)} />`}`;
}
