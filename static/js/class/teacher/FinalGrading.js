import { Callout } from "../../ui/Callout.js";
import { Dialog } from "../../ui/Dialog.js";
import { DialogButton } from "../../ui/DialogButton.js";
import { Form } from "../../ui/Form.js";
import { amount, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { joined, moment } from "../wording.js";

/** @typedef {{room: import("../types.js").AssignmentRoom, students: import("../types.js").Student[]}} Props */

/** @param {Props & {close: () => void}} props */
function Question({ room, students, close }) {
  const { deadline, graded_at: gradedAt } = room.assignment;
  const extended = students.filter(({ extension }) => (extension ?? 0) > room.now()).map(({ name }) => name);
  const early =
    (deadline ?? 0) > room.now()
      ? `The deadline is not until ${moment(deadline ?? 0)}.`
      : extended.length > 0 && `An extension is still open for ${joined(extended)}.`;
  return html`<${Dialog} title=${gradedAt ? "Grade again?" : "Run the final grading?"} onClose=${close}>
    <${Form} action="Start grading" onSubmit=${() => room.post("grades").then(close)}>
      <p>
        ${gradedAt ? "Unchanged work keeps its deals and its result. A file handed in since then gets new deals, which nobody has seen. Points set by hand stay." : "Each agent plays the goals on new deals, which nobody has seen."}
        ${" Students see their grades as soon as it ends."}
      </p>
      ${early && html`<${Callout}>${early} What is handed in later counts only if you grade again.<//>`}
    <//>
  <//>`;
}

/** @param {Props & {grades: import("../types.js").Grades}} props */
export function FinalGrading({ room, students, grades }) {
  const { assignment, grading, grading_error: error, graded_at: gradedAt, handed_in: handedIn } = room.assignment;
  const outdated = grades.students.filter((one) => one.outdated).length;
  /** @param {() => void} close */
  const question = (close) => html`<${Question} room=${room} students=${students} close=${close} />`;
  return html`<section class="panel" aria-label="Final grading">
    <h2>Final grading</h2>
    <p class="muted" role="status">
      ${grading ? "It is under way." : gradedAt ? `Graded on ${moment(gradedAt)}.` : "Run it after the deadline. Until then, the points are from practice deals and do not count."}
    </p>
    ${error && html`<p class="error" role="alert">${error}</p>`}
    ${
      grading
        ? html`<div class="column run-status">
            <progress aria-label="Progress of the grading" max=${grading.total} value=${grading.done} />
            <small>${amount(grading.done)} of ${amount(grading.total)} graded</small>
          </div>
          <button class="button" onClick=${() => room.send("cancel_grading", { assignment })}>Stop grading</button>`
        : html`${
            outdated > 0 &&
            html`<${Callout}>
              Since then, the work or the terms of ${plural(outdated, "student")} have changed. Their grades stay until you grade again.
            <//>`
          }
          <${DialogButton} class="button ${gradedAt && !outdated ? "" : "primary"}" disabled=${!handedIn || Boolean(room.state.table.sandbox_problem)} dialog=${question}>
            <${Icon} name="check" />${gradedAt ? "Grade again" : "Run the final grading"}
          <//>`
    }
    ${
      gradedAt &&
      html`<details><summary>The seed</summary><small>It is <code>${grades.seed}</code>. With it, <code>holecard grade</code> plays the same deals. Show it to nobody who can still hand in.</small>
      ${grades.other_seeds.map(({ name, seed }) => html`<p><small><bdi>${name}</bdi> handed in after a grading, and got the seed <code>${seed}</code>.</small></p>`)}
    </details>`
    }
  </section>`;
}
