import { useState } from "preact/hooks";
import { Goals, TaskText } from "../class/assignment/Goals.js";
import { points } from "../class/wording.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { waiting } from "./run/playGoals.js";

/**
 * The `children` hand the draft in.
 * @param {{task: import("../class/types.js").Task, matches: import("./run/useMatches.js").Matches,
 *   drafts: import("./write/useDrafts.js").Drafts, children: import("preact").ComponentChildren}} props
 */
export function TaskTab({ task, matches, drafts, children }) {
  // The text is long. It makes room for the goals once the student is at work.
  const [reading, setReading] = useState(() => drafts.text() === task.starter);
  const run = () => {
    setReading(false);
    matches.runGoals(task);
  };
  const { running } = matches;
  const goals = matches.goals ?? task.goals.map(waiting);
  const played = goals.filter(({ met }) => met !== undefined);
  const sum = (/** @type {"points" | "points_possible"} */ key) =>
    points(played.reduce((total, goal) => total + (goal[key] ?? 0), 0));
  const some = played.length < goals.length ? " of the goals that were played" : "";
  return html`<details class="task" open=${reading} onToggle=${(/** @type {{currentTarget: HTMLDetailsElement}} */ event) => setReading(event.currentTarget.open)}>
      <summary><h2><bdi>${task.title}</bdi></h2></summary>
      <${TaskText} text=${task.text} title=${task.title} />
    </details>
    <div class="row">
      <button class="button primary" aria-disabled=${running} onClick=${run}><${Icon} name="check" />Run the goals</button>
      <small>On the class’s practice deals. It hands nothing in.</small>
    </div>
    <p role="status">${!running && played.length > 0 && `In its last run, ${drafts.name} earned ${sum("points")} of the ${sum("points_possible")} points${some}.`}</p>
    <${Goals} label="Goals" goals=${goals} />
    ${children}`;
}
