import { html } from "../ui/html.js";
import { Name } from "../ui/Name.js";

/** @param {number} seat */
export const seatColour = (seat) => `var(--series-${seat})`;

/** The seat's number ties an agent to its line in the chart, whatever its colour and however its name is cut. @param {{seat: number}} props */
export function SeatMark({ seat }) {
  return html`<span class="disc seat-mark" style=${{ background: seatColour(seat) }} data-number=${seat + 1} aria-hidden="true" />`;
}

/** @param {{seat: number, agent: string}} props */
export function AgentName({ seat, agent }) {
  return html`<span class="agent-name" title=${agent}><${SeatMark} seat=${seat} /><${Name} name=${agent} /></span>`;
}
