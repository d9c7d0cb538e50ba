import { typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { Icon, IconButton } from "../../ui/Icon.js";
import { useKeys } from "../../ui/keys.js";
import { replayLink } from "../views/useReplayLink.js";

/** @param {{playback: ReturnType<typeof import("../../poker/replay/usePlayback.js").usePlayback>, number: number, played: number}} props */
export function ReplayControls({ playback, number, played }) {
  const { at, last, playing, seek, toggle } = playback;
  /** @param {number} to */
  const open = (to) => () => to >= 1 && to <= played && location.replace(replayLink(to));
  const [previous, next] = [open(number - 1), open(number + 1)];
  const [back, step] = [() => seek(at - 1), () => seek(at + 1)];
  useKeys({ " ": toggle, ArrowLeft: back, ArrowRight: step, p: previous, n: next });
  return html`<div class="row transport" role="group" aria-label="Replay controls">
    <button class="button primary" onClick=${toggle}><${Icon} name=${playing ? "pause" : "play"} />${playing ? "Pause" : "Play"}</button>
    <${IconButton} class="backward" icon="skip" label="Previous game" aria-disabled=${number === 1} onClick=${previous} />
    <${IconButton} class="backward" icon="step" label="Step back" aria-disabled=${at === 0} onClick=${back} />
    <input
      type="range" min="0" max=${last} value=${at} aria-label="Moment of the game" aria-valuetext="${at + 1} of ${last + 1}"
      onInput=${typed((text) => seek(Number(text)))}
    />
    <${IconButton} icon="step" label="Step" aria-disabled=${at === last} onClick=${step} />
    <${IconButton} icon="skip" label="Next game" aria-disabled=${number === played} onClick=${next} />
  </div>`;
}
