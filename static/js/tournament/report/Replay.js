import { useEffect } from "preact/hooks";
import { usePlayback } from "../../poker/replay/usePlayback.js";
import { Felt } from "../../poker/table/Felt.js";
import { announce } from "../../ui/announce.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { Commentary } from "../table/Commentary.js";
import { hideCards } from "../table/hideCards.js";
import { Scoreboard } from "../table/Scoreboard.js";
import { GameList } from "./GameList.js";
import { ReplayControls } from "./ReplayControls.js";

/** @type {import("../../poker/types.js").Frame[]} */
const NO_FRAMES = [];

/**
 * A finished game, at this spectator's own pace. `hidden` says whether the server is keeping cards back.
 * @param {{routes: import("../types.js").Routes, number: number, played: number, done: boolean, hidden?: boolean,
 *   cardsHidden: boolean, children: import("preact").ComponentChildren}} props
 */
export function Replay({ routes, number, played, done, hidden, cardsHidden, children }) {
  const fetched = useFetched(() => routes.get(`games/${number}`), [number, hidden]);
  /** @type {import("../../poker/types.js").Frame[]} */
  const frames = (!fetched.problem && fetched.reply?.frames) || NO_FRAMES;
  const variant = fetched.reply?.variant;
  const playback = usePlayback(frames);
  const shown = frames[playback.at];
  const frame = shown && (cardsHidden ? hideCards(shown) : shown);
  useEffect(() => void (frame && announce(frame.commentary)), [shown]);
  return html`<div class="table-view">
    <section class="table-area" aria-label="Replay">
      <${Scoreboard} frame=${frame} title=${variant?.title} games=${played} heading=${frame ? undefined : `Game ${amount(number)}`} />
      <div class="replay-tools">
        <a class="button small" href="#"><${Icon} name="back" />${done ? "Report" : "Live"}</a>${children}
      </div>
      <${ReplayControls} playback=${playback} number=${number} played=${played} />
      ${frame ? html`<${Felt} frame=${frame} variant=${variant} />` : html`<div class="oval"><${Pending} ...${fetched} /></div>`}
      <${Commentary} label="Replay" text=${frame?.commentary} />
    </section>
    <div class="sidebar">
      <section><h2>Finished games</h2><${GameList} routes=${routes} played=${played} current=${number} /></section>
    </div>
  </div>`;
}
