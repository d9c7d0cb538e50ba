import { useState } from "preact/hooks";
import { DialogButton } from "../../ui/DialogButton.js";
import { Toggle } from "../../ui/Fields.js";
import { amount, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { Pending } from "../../ui/Pending.js";
import { moment, points, StatusBadges } from "../wording.js";
import { Teams, teamMates } from "./Teams.js";

/** @typedef {import("../types.js").Student} Student */

/** @param {import("../types.js").Grade} grade */
const isClose = ({ goals }) => goals.some(({ close }) => close);

/** @param {{grade?: import("../types.js").Grade}} props */
function Points({ grade }) {
  if (!grade || grade.points === null || !(grade.final || grade.by_hand || grade.version))
    return grade?.waiting ? "…" : "–";
  const notes = grade.by_hand
    ? ["by hand"]
    : [
        !grade.final && "practice",
        grade.penalty > 0 && `${points(grade.penalty)} off`,
        isClose(grade) && "close",
        grade.outdated && "outdated",
      ];
  return html`<b>${points(grade.points)}</b>${notes.map((note) => note && html` <small class="block">${note}</small>`)}`;
}

/**
 * @param {{room: import("../types.js").AssignmentRoom, fetched: object, students: Student[],
 *   grades: import("../types.js").Grades | null, onOpen: (student: number) => void}} props
 */
export function Students({ room, fetched, students, grades, onOpen }) {
  const count = room.state.table.students;
  const [onlyMissing, setOnlyMissing] = useState(false);
  const listed = students.filter(
    ({ working, status }) => !onlyMissing || status === null || (status === "failed" && !working),
  );
  const gradeOf = new Map(grades?.students.map((one) => [one.student, one]));
  /** @param {Student} one */
  const row = (one) => html`<tr key=${one.student}>
    <th scope="row">
      <button class="student-button" onClick=${() => onOpen(one.student)}><bdi>${one.name}</bdi></button>
      <small class="block">${room.assignment.options.aliases ? one.agent : one.alias}${grades && one.rank && `, rank ${one.rank}`}</small>
      ${one.team.length > 0 && html`<small class="block">With <bdi>${teamMates(one, students)}</bdi></small>`}
    </th>
    <td>
      <${StatusBadges} ...${one} />
      ${one.slow && html` <span class="badge gold">Slow</span>`}
      ${one.report && html` <span class="badge">Report</span>`}
      ${one.time && html`<small class="block">Version ${one.versions}, ${moment(one.time)}${one.status === "failed" && one.working ? `. Version ${one.working} plays.` : ""}</small>`}
      ${one.extension && html`<small class="block">Extension to ${moment(one.extension)}</small>`}
    </td>
    <td>${grades ? html`<${Points} grade=${gradeOf.get(one.student)} />` : (one.rank ?? "–")}</td>
  </tr>`;
  /** @param {() => void} close */
  const teams = (close) => html`<${Teams} room=${room} students=${students} close=${close} />`;
  return html`<section class="panel" aria-labelledby="students-heading">
    <h2 id="students-heading">Students</h2>
    <p class="muted">
      ${
        count
          ? `${amount(room.assignment.handed_in)} of ${plural(count, "student")} handed in. Press a name for their work, an extension, or points by hand.`
          : "Paste your class list, or choose the gradebook that Canvas or Moodle exports. Each student gets a private link, to hand in an agent."
      }
    </p>
    <div class="row">
      <button class="button ${count ? "small" : "primary"}" onClick=${() => room.open("students")}><${Icon} name="plus" />Add students</button>
      ${count > 0 && html`<button class="button small" onClick=${() => room.open("links")}>Students’ links</button>`}
      ${students.length > 1 && html`<${DialogButton} class="button small" dialog=${teams}>Teams<//>`}
      ${room.state.owner === room.me && html`<button class="button small" onClick=${() => room.open("assistants")}>Assistants</button>`}
    </div>
    ${count > 0 && html`<${Toggle} label="Only those with no working agent" checked=${onlyMissing} onChange=${setOnlyMissing} />`}
    ${count > 0 && html`<${Pending} ...${fetched} />`}
    ${
      listed.length > 0 &&
      html`<table class="data students" aria-label="Students">
        <thead><tr><th scope="col">Name</th><th scope="col">Latest file</th><th scope="col">${grades ? "Points" : "Rank"}</th></tr></thead>
        <tbody>${listed.map(row)}</tbody>
      </table>`
    }
    ${grades?.students.some(isClose) && html`<small>“Close”: a goal was too near its line to be sure, so the estimate decided.</small>`}
    ${onlyMissing && listed.length === 0 && html`<p class="muted">Nobody is missing.</p>`}
  </section>`;
}
