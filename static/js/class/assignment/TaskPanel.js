import { useState } from "preact/hooks";
import { saveFile } from "../../net/api.js";
import { plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { Goals, TaskText, unplayed } from "./Goals.js";

/**
 * An assignment's text, goals and starter. It is fetched again when `changes` do.
 * @param {{routes: import("../types.js").Routes, assignment: number, changes: unknown[], startsOpen: boolean}} props
 */
export function TaskPanel({ routes, assignment, changes, startsOpen }) {
  const fetched = useFetched(() => routes.get(`assignments/${assignment}`), changes);
  const [open] = useState(startsOpen);
  /** @type {import("../types.js").Task | null} */
  const task = fetched.reply;
  return html`<section class="panel task" aria-label="Task">
    <${Pending} ...${fetched} />
    ${task?.problem && html`<p class="error" role="alert">${task.problem}</p>`}
    ${
      task &&
      html`<details open=${open}>
        <summary><h2>The task and its ${plural(task.goals.length, "goal")}</h2></summary>
        <${TaskText} text=${task.text} title=${task.title} />
        <${Goals} label="Goals" goals=${task.goals.map(unplayed)} />
        <button class="button small" onClick=${() => saveFile(new Blob([task.starter]), "starter.py")}><${Icon} name="download" />The starter</button>
      </details>`
    }
  </section>`;
}
