import { useState } from "preact/hooks";
import { useVariant } from "../../poker/variant/descriptions.js";
import { Confirm } from "../../room/Confirm.js";
import { enterAsHost } from "../../room/createRoom.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";

/** @param {{room: import("../types.js").AssignmentRoom}} props */
export function RunButtons({ room }) {
  const { assignment, edition, handed_in: handedIn, options, queue, ladder } = room.assignment;
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  /** @param {() => Promise<unknown>} action */
  const once = (action) => async () => {
    if (busy) return;
    setBusy(true);
    setProblem("");
    await action().catch((error) => setProblem(error.message));
    setBusy(false);
  };
  /** @param {string} game */
  const openFinal = (game) => once(async () => enterAsHost(game, await room.post("finals", { game })));
  const seats = useVariant(options.variant)?.most_seats ?? 10;
  if (room.state.table.sandbox_problem) return null;
  return html`<div class="row">
      <button class="button ${!edition && handedIn ? "primary" : ""}" aria-busy=${busy} disabled=${queue.length > 0} onClick=${once(() => room.post("runs"))}>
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
