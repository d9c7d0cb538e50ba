import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { replayLink } from "../views/useReplayLink.js";

/** @param {{faults: import("../types.js").Report["faults"]}} props */
export function Faults({ faults }) {
  const agents = [...new Set(faults.map(({ agent }) => agent))];
  return html`<section class="column panel faults">
    <h3>Faults</h3>
    <p class="muted">An agent that fails or runs out of time folds, or checks where that is free. These are the first of each. Only a host who came by the teacher’s link sees a file’s errors.</p>
    ${agents.map(
      (agent) => html`<details open=${agents.length === 1}>
        <summary><bdi>${agent}</bdi></summary>
        <ul class="bullets">
          ${faults
            .filter((fault) => fault.agent === agent)
            .map(
              ({ game, message }) =>
                html`<li><a href=${replayLink(game)}>Game ${amount(game)}</a> <code>${message}</code></li>`,
            )}
        </ul>
      </details>`,
    )}
  </section>`;
}
