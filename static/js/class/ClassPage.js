import { VARIANTS } from "../poker/wording.js";
import { plural } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { Ladder } from "./Ladder.js";
import { RunStatus } from "./RunStatus.js";
import { HandIn } from "./student/HandIn.js";
import { Work } from "./student/Work.js";
import { Downloads, RunButtons, TeacherLink } from "./teacher/Actions.js";
import { Students } from "./teacher/Students.js";
import { moment } from "./wording.js";

/** @type {Record<string, string>} */
const FINALS = { poker: "Watch the live final", holdem: "Play against the winner" };

/** @param {{room: import("./types.js").Room}} props */
function Facts({ room }) {
  const { options, deadline, sandbox_problem: problem, finals } = room.state.table;
  const due = deadline && `${deadline < room.now() ? "The deadline was" : "Hand in by"} ${moment(deadline)}`;
  return html`<div class="class-facts">
    <p class="muted">${[VARIANTS[options.variant], `${plural(options.games, "game")} in a run`, due].filter(Boolean).join(" · ")}</p>
    ${
      problem &&
      html`<p class="callout"><${Icon} name="warning" /><span>
        This server collects files and runs none of them, because ${problem}. The teacher can download them all.
      </span></p>`
    }
    ${Object.entries(finals).map(
      ([game, code]) => html`<a class="button small" href="/r/${code}"><${Icon} name="trophy" />${FINALS[game]}</a>`,
    )}
  </div>`;
}

/** @param {{room: import("./types.js").Room}} props */
export function ClassPage({ room }) {
  const { table } = room.state;
  const me = room.private;
  const teaching = room.state.owner === room.me;
  return html`<div class="class-page" data-role=${teaching ? "teacher" : me ? "student" : "visitor"}>
    <${Facts} room=${room} />
    ${
      (teaching || me) &&
      html`<div class="class-column">
        ${me && html`<${HandIn} room=${room} />`}
        ${me && html`<${Work} routes=${room} working=${me.working} changes=${[me.versions, me.checked, table.deadline]} run=${table.ladder} />`}
        ${teaching && html`<${Students} room=${room} />`}
      </div>`
    }
    <div class="class-column">
      <section class="panel" aria-labelledby="ladder-heading">
        <h2 id="ladder-heading">Ladder</h2>
        ${teaching && html`<${RunButtons} room=${room} />`}
        <${RunStatus} table=${table} />
        <${Ladder} routes=${room} own=${me?.agent} changes=${[table.ladder, table.options.aliases, table.options.aliases || table.revision]} />
      </section>
      ${teaching && html`<${Downloads} routes=${room} /><${TeacherLink} room=${room} />`}
      ${!teaching && !me && html`<p class="muted">Are you a student here? Open the private link that your teacher gave you, to hand in.</p>`}
    </div>
  </div>`;
}
