import { useState } from "preact/hooks";
import { agentList } from "../../poker/agents/agentList.js";
import { ROUNDS } from "../../poker/wording.js";
import { typed } from "../../ui/Form.js";
import { amount } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";

/** @typedef {import("../types.js").Move} Move */
/** @typedef {import("../types.js").Moment} Moment */
/** @typedef {{frame: number, round: string, played: Move, advice: Move | null}} Decision */
/** @typedef {{routes: import("../types.js").Routes, number: number, frames: Moment[], at: number, onSeek: (frame: number) => void}} Props */

/** @param {Move | null} choice @param {Moment} frame The one in which it was made. */
function inWords(choice, { blinds, legal, seats }) {
  if (!choice) return "No answer";
  if (choice.move === "fold") return "Fold";
  if (choice.move === "raise")
    return `${seats.some(({ bet }) => bet > 0) ? "Raise to" : "Bet"} ${amount(choice.to ?? 0)}`;
  if (!blinds) return "Stay";
  return legal?.to_call ? `Call ${amount(legal.to_call)}` : "Check";
}

/** @param {Props & {agent: string}} props */
function Decisions({ routes, number, frames, at, onSeek, agent }) {
  const path = `games/${number}/advice?agent=${encodeURIComponent(agent)}`;
  const fetched = useFetched(() => /** @type {Promise<{decisions: Decision[]}>} */ (routes.get(path)), []);
  if (!fetched.reply) return html`<${Pending} ...${fetched} />`;
  if (fetched.reply.decisions.length === 0) return html`<p class="muted">You made no decision in this hand.</p>`;
  return html`<ul class="decisions" aria-label="Your decisions">
    ${fetched.reply.decisions.map(({ frame, round, played, advice }) => {
      const [mine, its] = [played, advice].map((move) => inWords(move, frames[frame]));
      return html`<li>
        <button aria-current=${frame === at} onClick=${() => onSeek(frame)}>
          <small>${ROUNDS[round]}</small> <span>You: ${mine}</span> <span class=${classes(mine === its ? "gain" : "differs")}>Agent: ${its}</span>
        </button>
      </li>`;
    })}
  </ul>`;
}

/** What an agent would have done at each of the reader's decisions. @param {Props} props */
export function Advice(props) {
  const [agent, setAgent] = useState("");
  const { reply } = useFetched(agentList, []);
  return html`<div class="advice">
    <select class="small" aria-label="What would an agent have done?" value=${agent} onInput=${typed(setAgent)}>
      <option value="">What would an agent have done?</option>
      ${reply?.agents.map(({ name }) => html`<option value=${name}>${name}</option>`)}
    </select>
    ${agent && html`<${Decisions} key="${props.number} ${agent}" agent=${agent} ...${props} />`}
  </div>`;
}
