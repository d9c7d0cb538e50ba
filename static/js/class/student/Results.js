import { useState } from "preact/hooks";
import { GameReplay } from "../../poker/replay/GameReplay.js";
import { Dialog } from "../../ui/Dialog.js";
import { amount, plural, signed } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { Output } from "../../ui/Output.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { PlaceChart } from "./PlaceChart.js";

/** @param {{routes: import("../types.js").Routes, number: number, close: () => void}} props */
function LostGame({ routes, number, close }) {
  const fetched = useFetched(() => routes.get(`results/${number}`), [number]);
  return html`<${Dialog} title="Game ${amount(number)}" class="replay-dialog" onClose=${close}>
    ${fetched.reply ? html`<${GameReplay} ...${fetched.reply} />` : html`<${Pending} ...${fetched} />`}
  <//>`;
}

/** @param {{routes: import("../types.js").Routes, run: number | null}} props */
export function Results({ routes, run }) {
  const fetched = useFetched(() => routes.get("results"), [run]);
  const [replaying, setReplaying] = useState(0);
  if (fetched.problem) return html`<${Pending} ...${fetched} />`;
  if (!fetched.reply?.latest) return null;
  /** @type {{places: import("../types.js").Place[], latest: any, standing: {retired: boolean, faults: number} | null}} */
  const { places, latest, standing } = fetched.reply;
  const place = places.find((one) => one.run === latest.run);
  /** @param {{number: number, lost: number}} loss */
  const lossButton = ({ number, lost }) => html`<button class="button small" onClick=${() => setReplaying(number)}>
    <${Icon} name="play" />Game ${amount(number)}: lost ${plural(lost, "chip")}
  </button>`;
  return html`<section class="panel" aria-label="Results">
    <h2>Results on the ladder</h2>
    ${
      place
        ? html`<p>In run ${place.run}, version ${place.version} took place <b>${place.rank} of ${place.of}</b>, with a skill of ${signed(place.skill)}.</p>`
        : html`<p class="error">Version ${latest.version} did not play in run ${latest.run}. ${latest.reason}</p>`
    }
    ${standing?.retired && html`<p class="error">It was retired in that run, and folded from then on. Its log says why.</p>`}
    ${standing && !standing.retired && standing.faults > 0 && html`<p class="error">It had ${plural(standing.faults, "fault")} in that run. Its log says why.</p>`}
    ${places.length > 1 && html`<${PlaceChart} places=${places} />`}
    ${latest.losses.length > 0 && html`<h3>Worst hands</h3><div class="row">${latest.losses.map(lossButton)}</div>`}
    <h3>Log</h3>
    ${latest.log ? html`<${Output} label="Log" text=${latest.log} />` : html`<p class="muted">It printed nothing, and had no fault.</p>`}
    ${replaying > 0 && html`<${LostGame} routes=${routes} number=${replaying} close=${() => setReplaying(0)} />`}
  </section>`;
}
