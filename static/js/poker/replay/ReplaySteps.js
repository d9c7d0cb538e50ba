import { typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { IconButton } from "../../ui/Icon.js";

/** The controls of a replay in a dialog. @param {{playback: ReturnType<typeof import("./usePlayback.js").usePlayback>}} props */
export function ReplaySteps({ playback: { at, last, playing, seek, toggle } }) {
  return html`<div class="spread replay-steps" role="group" aria-label="Replay controls">
    <${IconButton} icon=${playing ? "pause" : "play"} label=${playing ? "Pause" : "Play"} onClick=${toggle} />
    <${IconButton} class="backward" icon="step" label="Step back" aria-disabled=${at === 0} onClick=${() => seek(at - 1)} />
    <input
      type="range" min="0" max=${last} value=${at} aria-label="Moment of the hand" aria-valuetext="${at + 1} of ${last + 1}"
      onInput=${typed((text) => seek(Number(text)))}
    />
    <${IconButton} icon="step" label="Step" aria-disabled=${at === last} onClick=${() => seek(at + 1)} />
  </div>`;
}
