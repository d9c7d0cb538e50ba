import { useState } from "preact/hooks";
import { Confirm } from "../../ui/Confirm.js";
import { Dialog } from "../../ui/Dialog.js";
import { Field } from "../../ui/Fields.js";
import { submitted, typed } from "../../ui/Form.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { complain } from "../../ui/toast.js";
import { routesAbout } from "../assignment/choice.js";
import { ReportButton } from "../student/ReportButton.js";
import { Work } from "../student/Work.js";
import { Links } from "./Links.js";
import { Extension, PointsByHand } from "./StudentTerms.js";
import { teamMates } from "./Teams.js";

/** @typedef {import("../types.js").Student} Student */

/** @param {{room: import("../types.js").AssignmentRoom, student: Student, students: Student[], close: () => void}} props */
export function StudentDialog({ room, student: one, students, close }) {
  const { student, name, working, team, report } = one;
  const routes = routesAbout(room, { student });
  const [showsLink, setShowsLink] = useState(false);
  const [draft, setDraft] = useState(name);
  const replaceLink = () => room.post(`students/${student}/link`).then(() => setShowsLink(true), complain);
  const remove = async () => {
    if ((await room.send("remove_student", { student })).ok) close();
  };
  if (showsLink) return html`<${Links} room=${room} first=${student} last=${student} close=${close} />`;
  return html`<${Dialog} title=${name} wide class="student-dialog" onClose=${close}>
    <p class="muted">
      Their work on “<bdi>${room.assignment.title}</bdi>”${team.length > 0 && html`, with <bdi>${teamMates(one, students)}</bdi>`}.
      ${one.versions === 0 && " Nothing has been handed in."}
      ${one.slow && ` This agent is slow: it took ${amount(one.turn_ms ?? 0)} ms for a turn in the last run.`}
    </p>
    <${Extension} room=${room} student=${one} />
    ${report && html`<${ReportButton} routes=${routes} report=${report} />`}
    <${Work} routes=${routes} assignment=${room.assignment} working=${working} inTeam=${team.length > 0} changes=${[one]}>
      ${(/** @type {import("../types.js").Grade} */ grade) => html`<${PointsByHand} room=${room} grade=${grade} />`}
    <//>
    <form class="inline-form" onSubmit=${submitted(() => room.send("rename_student", { student, name: draft }))}>
      <${Field} label="Name" maxlength="100" required dir="auto" autocomplete="off" value=${draft} onInput=${typed(setDraft)} />
      <button class="button">Rename</button>
    </form>
    <div class="row">
      <button class="button" onClick=${() => setShowsLink(true)}>Show the link</button>
      <${Confirm}
        class="button" action="Replace the link" question="Replace this student’s link?" onConfirm=${replaceLink}
        consequence="The old link stops working. Their versions and their alias stay."
      />
      ${
        room.may("remove_student") &&
        html`<${Confirm}
          class="button danger" action="Remove from the class" question="Remove ${name}?" onConfirm=${remove}
          consequence="Their link stops working. They leave the grades of every assignment, the download of files, and later runs."
        />`
      }
    </div>
  <//>`;
}
