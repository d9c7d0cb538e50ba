import { html } from "../../ui/html.js";
import { Felt } from "../table/Felt.js";
import { ReplaySteps } from "./ReplaySteps.js";
import { usePlayback } from "./usePlayback.js";

/**
 * One game of a league, for a dialog of the class `replay-dialog`. `below` draws more under the controls.
 * @param {{frames: import("../types.js").Frame[], variant: import("../variant/types.js").VariantInPlay,
 *   below?: (playback: ReturnType<typeof usePlayback>) => import("preact").ComponentChild}} props
 */
export function GameReplay({ frames, variant, below }) {
  const playback = usePlayback(frames);
  const frame = frames[playback.at];
  return html`<div class="replay">
    <${Felt} frame=${frame} variant=${variant} />
    <div class="column replay-controls">
      <p class="replay-news" aria-live="polite">${frame.commentary}</p>
      <${ReplaySteps} playback=${playback} />
      ${below?.(playback)}
    </div>
  </div>`;
}
