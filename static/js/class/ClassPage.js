import { useState } from "preact/hooks";
import { Callout } from "../ui/Callout.js";
import { DialogButton } from "../ui/DialogButton.js";
import { plural } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { lazy } from "../ui/lazy.js";
import { useTimeout } from "../ui/timers.js";
import { useFetched } from "../ui/useFetched.js";
import { chosenIn, keepChoice, routesAbout } from "./assignment/choice.js";
import { Facts } from "./assignment/Facts.js";
import { Picker } from "./assignment/Picker.js";
import { TaskPanel } from "./assignment/TaskPanel.js";
import { Ladder } from "./Ladder.js";
import { RunStatus } from "./RunStatus.js";
import { HandIn } from "./student/HandIn.js";
import { WhoIsHere } from "./student/WhoIsHere.js";
import { Work } from "./student/Work.js";
import { RunButtons } from "./teacher/RunButtons.js";
import { reopenWith, teacherBehind } from "./tokens.js";

/** @typedef {import("./types.js").Own} Own */

const TeacherPanels = lazy(async () => (await import("./teacher/TeacherPanels.js")).TeacherPanels);
const AssignmentDialog = lazy(async () => (await import("./teacher/form/AssignmentDialog.js")).AssignmentDialog);

/** @type {Record<string, string>} */
const SANDBOXES = {
  bubblewrap: "the bubblewrap sandbox",
  wasm: "the WebAssembly sandbox, with NumPy and no other library",
};

// A timer stands still while a laptop sleeps, and cannot be set for more than 24 days.
const MOST_WAIT_MS = 10_000;

/** Whether the deadline has passed. The page is drawn again when it does. @param {number | null} deadline @param {number} now */
function useOverdue(deadline, now) {
  const [, redraw] = useState({});
  const left = 1000 * ((deadline ?? Infinity) - now);
  useTimeout(() => redraw({}), deadline !== null && left >= 0 && Math.min(left + 1, MOST_WAIT_MS), [left]);
  return left < 0;
}

/**
 * @param {{room: import("./types.js").AssignmentRoom, wholeClass: import("./types.js").Routes,
 *   own?: Own, staff: boolean, onChoose: (assignment: number) => void}} props
 */
function AssignmentPage({ room, wholeClass, own, staff, onChoose }) {
  const { assignment, private: me } = room;
  const { edition, options } = assignment;
  const { revision, isolation } = room.state.table;
  const { deadline } = own ?? assignment;
  const overdue = useOverdue(deadline, room.now());
  /** @param {() => void} close */
  const form = (close) =>
    html`<${AssignmentDialog} room=${room} assignment=${assignment} onSaved=${onChoose} close=${close} />`;
  const task =
    edition > 0 &&
    html`<${TaskPanel} routes=${room} assignment=${assignment.assignment} changes=${[edition, staff && revision]} startsOpen=${own?.versions === 0} />`;
  const ladder = html`<section class="panel" aria-labelledby="ladder-heading">
    <h2 id="ladder-heading">Ladder</h2>
    ${staff && html`<${RunButtons} room=${room} />`}
    <${RunStatus} assignment=${assignment} />
    ${staff && html`<small>${plural(options.games, "game")} in a run.${isolation && ` Students’ code runs in ${SANDBOXES[isolation]}.`}</small>`}
    <${Ladder} routes=${room} own=${own?.agent} changes=${[assignment.ladder, options.aliases, options.aliases || (own?.revision ?? revision)]} />
  </section>`;
  return html`<${Facts} assignment=${assignment} deadline=${deadline} overdue=${overdue}>
      ${
        staff &&
        html`<${DialogButton} class="button ${edition ? "small" : "primary"}" dialog=${form}>
          <${Icon} name="pencil" />${edition ? "Edit the assignment" : "Set the assignment"}
        <//>`
      }
    <//>
    ${
      staff
        ? html`<${TeacherPanels} room=${room} wholeClass=${wholeClass} task=${task} ladder=${ladder} />`
        : html`${task}
          ${
            own &&
            html`<div class="class-column own-work">
              <${WhoIsHere} code=${room.code} student=${me.student} name=${me.name}>
                <${HandIn} room=${room} own=${own} overdue=${overdue} />
                <${Work}
                  routes=${room} assignment=${assignment} working=${own.working} inTeam=${own.team.length > 0}
                  changes=${[own.revision, own.versions, own.checking, own.practising, deadline]}
                />
              <//>
            </div>`
          }
          <div class="class-column">
            ${ladder}
            ${!own && html`<p class="muted">Are you a student here? Open the private link that your teacher gave you, to hand in.</p>`}
          </div>`
    }`;
}

/** @param {{room: import("./types.js").Room}} props */
export function ClassPage({ room }) {
  const { assignments, sandbox_problem: problem } = room.state.table;
  const teaching = room.state.owner === room.me;
  const { role, name } = useFetched(() => room.get("role"), []).reply ?? {};
  const staff = teaching || role === "assistant";
  const teacher = !teaching && teacherBehind(room.code);
  /** @type {Own[] | undefined} */
  const owns = room.private?.assignments;
  // Once it is made, the choice stays: a new assignment must not move the page under a student who is handing in.
  const [chosen, setChosen] = useState(0);
  /** @param {number} wanted */
  const choose = (wanted) => {
    keepChoice(room.code, wanted);
    setChosen(wanted);
  };
  const number =
    chosen ||
    chosenIn(
      room.code,
      /** @type {{assignment: number, deadline: number | null}[]} */ (owns ?? assignments),
      room.now(),
    ).assignment;
  if (!chosen && (owns || staff)) choose(number);
  const assignment = assignments.find((one) => one.assignment === number) ?? assignments[0];
  const own = owns?.find((one) => one.assignment === assignment.assignment);
  const about = { ...room, ...routesAbout(room, { assignment: assignment.assignment }), assignment };
  /** @param {() => void} close */
  const form = (close) => html`<${AssignmentDialog} room=${room} onSaved=${choose} close=${close} />`;
  const unused = assignments.length === 1 && assignment.blank;
  return html`<div class="class-page" data-role=${staff ? "teacher" : own ? "student" : "visitor"}>
    <div class="row class-tools">
      <${Picker} assignments=${assignments} chosen=${assignment.assignment} onChange=${choose} />
      ${staff && !unused && html`<${DialogButton} class="button small" dialog=${form}><${Icon} name="plus" />New assignment<//>`}
      ${teaching && html`<button class="button small" onClick=${() => room.open("ownLink")}><${Icon} name="lock" />Save your teacher’s link</button>`}
      ${role === "assistant" && html`<p class="muted">You are <b><bdi>${name}</bdi></b>, an assistant.</p>`}
      ${teacher && html`<button class="button small" onClick=${() => reopenWith(room.code, teacher)}><${Icon} name="back" />Back to the teacher’s page</button>`}
      ${
        problem &&
        html`<${Callout}>
          This server collects files and runs none of them, because ${problem}. The teacher can download them all.
        <//>`
      }
    </div>
    <${AssignmentPage} key=${assignment.assignment} room=${about} wholeClass=${room} own=${own} staff=${staff} onChoose=${choose} />
  </div>`;
}
