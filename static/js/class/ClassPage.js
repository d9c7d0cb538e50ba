import { useEffect, useState } from "preact/hooks";
import { useVariant } from "../poker/variant/descriptions.js";
import { VariantRules } from "../poker/variant/VariantRules.js";
import { plural } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { Ladder } from "./Ladder.js";
import { RunStatus } from "./RunStatus.js";
import { HandIn } from "./student/HandIn.js";
import { WhoIsHere } from "./student/WhoIsHere.js";
import { Work } from "./student/Work.js";
import { Downloads, RunButtons } from "./teacher/Actions.js";
import { Students } from "./teacher/Students.js";
import { reopenWith, teacherBehind } from "./tokens.js";
import { moment } from "./wording.js";

/** @type {Record<string, string>} */
const SANDBOXES = {
  bubblewrap: "the bubblewrap sandbox",
  wasm: "the WebAssembly sandbox, with NumPy and no other library",
};
/** @type {Record<string, string>} */
const FINALS = { poker: "Watch the live final", holdem: "Play against the winner" };

// A timer stands still while a laptop sleeps, and cannot be set for more than 24 days.
const MOST_WAIT_MS = 10_000;

/** Whether the deadline has passed. The page is drawn again when it does. @param {import("./types.js").Room} room */
function useOverdue(room) {
  const [, redraw] = useState({});
  const left = 1000 * ((room.state.table.deadline ?? Infinity) - room.now());
  useEffect(() => {
    if (left < 0 || left === Infinity) return;
    const timer = setTimeout(() => redraw({}), Math.min(left + 1, MOST_WAIT_MS));
    return () => clearTimeout(timer);
  });
  return left < 0;
}

/** @param {{room: import("./types.js").Room, overdue: boolean}} props */
function Facts({ room, overdue }) {
  const teaching = room.state.owner === room.me;
  const teacher = !teaching && teacherBehind(room.code);
  const { options, deadline, sandbox_problem: problem, finals } = room.state.table;
  const variant = useVariant(options.variant);
  const due = deadline && `${overdue ? "The deadline was" : "Hand in by"} ${moment(deadline)}`;
  return html`<div class="class-facts">
    <p class="muted">${[variant?.title, `${plural(options.games, "game")} in a run`, due].filter(Boolean).join(" · ")}</p>
    ${variant && html`<details class="class-rules"><summary>The rules</summary><${VariantRules} variant=${variant} /></details>`}
    ${teaching && html`<button class="button small" onClick=${() => room.open("ownLink")}><${Icon} name="lock" />Save your teacher’s link</button>`}
    ${teacher && html`<button class="button small" onClick=${() => reopenWith(room.code, teacher)}><${Icon} name="back" />Back to the teacher’s page</button>`}
    ${
      problem &&
      html`<p class="callout"><${Icon} name="warning" /><span>
        This server collects files and runs none of them, because ${problem}. The teacher can download them all.
      </span></p>`
    }
    ${Object.entries(finals).map(
      ([game, code]) => html`<a class="button primary" href="/r/${code}"><${Icon} name="trophy" />${FINALS[game]}</a>`,
    )}
  </div>`;
}

/** @param {{room: import("./types.js").Room}} props */
export function ClassPage({ room }) {
  const { table } = room.state;
  const me = room.private;
  const teaching = room.state.owner === room.me;
  const overdue = useOverdue(room);
  return html`<div class="class-page" data-role=${teaching ? "teacher" : me ? "student" : "visitor"}>
    <${Facts} room=${room} overdue=${overdue} />
    ${
      (teaching || me) &&
      html`<div class="class-column">
        ${
          me &&
          html`<${WhoIsHere} code=${room.code} student=${me.student} name=${me.name}>
            <${HandIn} room=${room} overdue=${overdue} />
            <${Work} routes=${room} working=${me.working} changes=${[me.versions, me.checking, table.deadline]} run=${table.ladder} />
          <//>`
        }
        ${teaching && html`<${Students} room=${room} />`}
      </div>`
    }
    <div class="class-column">
      <section class="panel" aria-labelledby="ladder-heading">
        <h2 id="ladder-heading">Ladder</h2>
        ${teaching && html`<${RunButtons} room=${room} />`}
        <${RunStatus} table=${table} />
        ${teaching && table.isolation && html`<small>Students’ code runs in ${SANDBOXES[table.isolation]}.</small>`}
        <${Ladder} routes=${room} own=${me?.agent} changes=${[table.ladder, table.options.aliases, table.options.aliases || table.revision]} />
      </section>
      ${teaching && html`<${Downloads} routes=${room} />`}
      ${!teaching && !me && html`<p class="muted">Are you a student here? Open the private link that your teacher gave you, to hand in.</p>`}
    </div>
  </div>`;
}
