import { html } from "../../ui/html.js";
import { useSize } from "../../ui/useSize.js";

const EMS_FOR_A_LABEL = 3.5;

/** A student's place, run by run. First place is at the top. @param {{places: import("../types.js").Place[]}} props */
export function PlaceChart({ places }) {
  const { element, width, height, em } = useSize();
  const last = Math.max(2, ...places.map(({ of }) => of));
  const x = (/** @type {number} */ index) => 1.5 * em + ((width - 3 * em) * index) / (places.length - 1);
  const y = (/** @type {number} */ rank) => 1.5 * em + ((height - 3.25 * em) * (rank - 1)) / (last - 1);
  const labelEvery = Math.ceil((places.length * EMS_FOR_A_LABEL * em) / (width || 1));
  const label = places.map(({ run, rank, of }) => `run ${run}: ${rank} of ${of}`).join("; ");
  return html`<h3>Place over time</h3>
    <div class="place-chart" ref=${element}>
      <svg role="img" aria-label="Place in each run. ${label}" width=${width} height=${height}>
        <polyline points=${places.map(({ rank }, index) => `${x(index)},${y(rank)}`).join(" ")} />
        ${places.map(
          ({ run, rank }, index) => html`<circle cx=${x(index)} cy=${y(rank)} r=${em / 4} />
            ${
              (places.length - 1 - index) % labelEvery === 0 &&
              html`<text class="rank" x=${x(index)} y=${y(rank) - 0.6 * em}>${rank}</text>
                <text x=${x(index)} y=${height - 0.25 * em}>Run ${run}</text>`
            }`,
        )}
      </svg>
    </div>`;
}
