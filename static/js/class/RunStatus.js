import { amount, plural } from "../ui/format.js";
import { html } from "../ui/html.js";
import { moment } from "./wording.js";

/** @param {{assignment: import("./types.js").Assignment}} props */
export function RunStatus({ assignment: { queue, progress, error, next_run: next } }) {
  const behind = queue.length > 1 ? ` ${plural(queue.length - 1, "more run")} will follow.` : "";
  const figures =
    progress && progress.done > 0 && `${amount(progress.done)} of ${amount(progress.total)} ${progress.unit}`;
  return html`${
    queue.length > 0 &&
    html`<div class="column run-status">
      <p role="status">Run ${queue[0]} ${progress ? "is being played." : "is waiting for checks or for another class."}${behind}</p>
      <progress aria-label="Progress of run ${queue[0]}" ...${figures && { max: progress.total, value: progress.done }} />
      <small>${figures || "Starting…"}${progress?.slow && `. ${progress.slow} is slow, and holds it up.`}</small>
    </div>`
  }
    ${error && html`<p class="error" role="alert">${error}</p>`}
    ${next && html`<small>The next run is at ${moment(next)}, if an agent has changed by then.</small>`}`;
}
