import { plural, signed } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { AgentName } from "../AgentName.js";
import { trend } from "../wording.js";

const PLACES = ["1st", "2nd", "3rd"];

/** @param {{standings: import("../types.js").Standing[], start: number}} props */
export function Podium({ standings, start }) {
  /** @param {number} rank */
  const tied = (rank) => standings.filter((other) => other.rank === rank).length > 1;
  return html`<ol class="podium felt" aria-label="The first places">
    ${standings.slice(0, PLACES.length).map(
      ({ rank, seat, agent, chips }) => html`<li class="place-${rank}">
        ${rank === 1 && html`<${Icon} name="trophy" />`}
        <${AgentName} seat=${seat} agent=${agent} />
        <p class="podium-step">
          <strong>${PLACES[rank - 1]}${tied(rank) && html`<small>${" tied"}</small>`}</strong>
          <span>${plural(chips, "chip")}</span>
          <span class=${trend(chips, start)}>${signed(chips - start)}</span>
        </p>
      </li>`,
    )}
  </ol>`;
}
