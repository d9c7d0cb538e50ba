import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.js";
import { Field } from "../../ui/Fields.js";
import { Form, typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { complain, toast } from "../../ui/toast.js";
import { joined } from "../wording.js";

/** @typedef {import("../types.js").Student} Student */

/** @param {Student} one @param {Student[]} students */
export const teamMates = (one, students) =>
  joined(students.flatMap(({ student, name }) => (student !== one.student && one.team.includes(student) ? name : [])));

/** Those in the team who bring hand-ins, with one student for each earlier team. @param {Student[]} team */
const withHandIns = (team) =>
  team.filter((one, at) => one.versions > 0 && !team.slice(0, at).some((other) => other.team.includes(one.student)));

/** @param {{room: import("../types.js").AssignmentRoom, students: Student[], close: () => void}} props */
export function Teams({ room, students, close }) {
  const [teams, setTeams] = useState(() =>
    students.flatMap(({ student, team }) => (team[0] === student ? [team] : [])),
  );
  const [keep, setKeep] = useState(/** @type {number[]} */ ([]));
  const others = room.state.table.assignments.filter((one) => one !== room.assignment);
  const taken = new Set(teams.flat());
  const free = students.filter(({ student }) => !taken.has(student));
  const members = (/** @type {number[]} */ team) => students.filter(({ student }) => team.includes(student));
  /** @param {number} index @param {number[]} team */
  const change = (index, team) =>
    setTeams([...teams.slice(0, index), ...(team.length > 0 ? [team] : []), ...teams.slice(index + 1)]);
  /** @param {string} number */
  const copy = (number) =>
    room
      .get(`assignments/${number}`)
      .then(
        (task) => (task.teams.length > 0 ? setTeams(task.teams) : toast(`“${task.title}” has no teams.`)),
        complain,
      );
  /** The last row is empty, and starts a team. @param {number[]} team @param {number} index */
  const row = (team, index) => {
    const rivals = withHandIns(members(team));
    const label = team.length > 0 ? `Add to team ${index + 1}` : "Start a team with";
    const without = (/** @type {number} */ student) => team.filter((one) => one !== student);
    /** @param {string} text */
    const choose = (text) => setKeep([...keep.filter((one) => !team.includes(one)), Number(text)]);
    return html`<li class="column" key=${index}>
      <div class="row">
        ${members(team).map(
          ({ student, name }) => html`<button
            type="button" class="button small" aria-label="Take ${name} out of team ${index + 1}"
            onClick=${() => change(index, without(student))}
          ><span><bdi>${name}</bdi> ×</span></button>`,
        )}
        ${
          free.length > 0 &&
          html`<select class="small" aria-label=${label} value="" onChange=${typed((text) => change(index, [...team, Number(text)]))}>
            <option value="">${label}…</option>
            ${free.map(({ student, name }) => html`<option key=${student} value=${student}>${name}</option>`)}
          </select>`
        }
      </div>
      ${
        rivals.length > 1 &&
        html`<${Field}
          label="Whose hand-ins team ${index + 1} keeps" required onChange=${typed(choose)}
          value=${rivals.find(({ student }) => keep.includes(student))?.student ?? ""}
          hint="Several have handed in. The others get theirs back if they leave the team."
        >
          <option value="">Choose…</option>
          ${rivals.map(({ student, name }) => html`<option value=${student}>${name}</option>`)}
        <//>`
      }
    </li>`;
  };
  const save = () => {
    const rivals = teams.map((team) => withHandIns(members(team))).filter((some) => some.length > 1);
    const kept = keep.filter((number) => rivals.flat().some(({ student }) => student === number));
    return room.post("teams", { teams, keep: kept }).then(close);
  };
  return html`<${Dialog} title="Teams" wide onClose=${close}>
    <${Form} action="Save the teams" onSubmit=${save}>
      <p class="muted">A team shares its hand-ins, its deadline and its grade in “<bdi>${room.assignment.title}</bdi>”. Everyone else works alone.</p>
      ${
        others.length > 0 &&
        html`<${Field} label="Copy the teams of" value="" onChange=${typed(copy)}>
          <option value="">Choose an assignment…</option>
          ${others.map(({ assignment, title }) => html`<option value=${assignment}>${title}</option>`)}
        <//>`
      }
      <ul class="teams">${[...teams, ...(free.length > 0 ? [[]] : [])].map(row)}</ul>
    <//>
  <//>`;
}
