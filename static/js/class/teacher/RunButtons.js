import { useVariant } from "../../poker/variant/descriptions.js";
import { enterAsHost } from "../../room/createRoom.js";
import { Confirm } from "../../ui/Confirm.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { useAction } from "../../ui/useAction.js";

/** @param {{room: import("../types.js").AssignmentRoom}} props */
export function RunButtons({ room }) {
  const { assignment, edition, handed_in: handedIn, options, queue, ladder } = room.assignment;
  const { busy, problem, run } = useAction();
  /** @param {string} game */
  const openFinal = (game) => () => run(async () => enterAsHost(game, await room.post("finals", { game })));
  const seats = useVariant(options.variant)?.most_seats ?? 10;
  if (room.state.table.sandbox_problem) return null;
  return html`<div class="row">
      <button class="button ${!edition && handedIn ? "primary" : ""}" aria-busy=${busy} disabled=${queue.length > 0} onClick=${() => run(() => room.post("runs"))}>
        <${Icon} name="play" />Run the ladder
      </button>
      ${
        ladder &&
        html`<button class="button" onClick=${openFinal("poker")}><${Icon} name="trophy" />Seat the top ${seats === 10 ? "ten" : seats} for a final</button>
          <button class="button" onClick=${openFinal("holdem")}><${Icon} name="people" />Seat the winner at hold’em</button>`
      }
      ${
        queue.length > 0 &&
        html`<${Confirm}
          class="button danger" action="Stop the run" question="Stop this run?" onConfirm=${() => room.send("cancel_runs", { assignment })}
          consequence="Its games are thrown away. The ladder keeps its last results."
        />`
      }
    </div>
    ${problem && html`<p class="error" role="alert">${problem}</p>`}`;
}
