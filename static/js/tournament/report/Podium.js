import { AgentName } from "../../poker/AgentName.js";
import { trend } from "../../poker/wording.js";
import { ordinal, plural, signed } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";

/** @typedef {import("../types.js").Report["standings"]} Standings */

/** Agents that tie share a step. @param {{agents: Standings, start: number, complete: boolean}} props */
function Step({ agents, start, complete }) {
  const [{ rank, chips }] = agents;
  const tied = agents.length > 1;
  return html`<li class=${classes("column", `place-${rank}`, tied && "shared")}>
    ${rank === 1 && complete && html`<${Icon} name="trophy" />`}
    ${agents.map(
      ({ seat, agent, retired }) =>
        html`<p class="podium-agent"><${AgentName} seat=${seat} agent=${agent} />${retired && html`<span class="badge lose">Retired</span>`}</p>`,
    )}
    <p class="podium-step">
      <strong>${ordinal(rank)}${tied && html`<small>${" tied"}</small>`}</strong>
      <span>${plural(chips, "chip")}</span>
      <span class=${trend(chips, start)}>${signed(chips - start)}</span>
    </p>
  </li>`;
}

/** Only a `complete` tournament has a winner. @param {{standings: Standings, start: number, complete: boolean}} props */
export function Podium({ standings, start, complete }) {
  const steps = [1, 2, 3].map((place) => standings.filter(({ rank }) => rank === place));
  return html`<ol class="podium felt" aria-label="The first places">
    ${steps.map((agents) => agents.length > 0 && html`<${Step} agents=${agents} start=${start} complete=${complete} />`)}
  </ol>`;
}
