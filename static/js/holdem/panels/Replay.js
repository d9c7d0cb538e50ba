import { useMemo } from "preact/hooks";
import { ReplaySteps } from "../../poker/replay/ReplaySteps.js";
import { usePlayback } from "../../poker/replay/usePlayback.js";
import { html } from "../../ui/html.js";
import { IconButton } from "../../ui/Icon.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { handLines } from "../commentary.js";
import { frameOf } from "../table/frame.js";
import { HandTable } from "../table/HandTable.js";
import { Advice } from "./Advice.js";

/** @typedef {import("../types.js").Moment} Moment */
/** @typedef {{game: import("../types.js").PastHand, frames: Moment[], variant: import("../types.js").Variant}} Reply */

/** What happened between the frame before and this one. @param {Moment[]} frames @param {number} at @param {number | null} you */
function newsAt(frames, at, you) {
  const told = at > 0 ? handLines(frames[at - 1], you).map(({ key }) => key) : [];
  const news = handLines(frames[at], you).filter(({ key, kind }) => kind !== "hand" && !told.includes(key));
  const results = news.filter(({ kind }) => kind === "win");
  return results.length > 0 ? results : news;
}

/**
 * A finished hand from the reader's own seat, at the reader's pace. With `onOpen`, it leads to the other hands too.
 * @param {{routes: import("../types.js").Routes, number: number, me?: string, played?: number, size?: number,
 *   hints?: boolean, onOpen?: (number: number) => void, children?: import("preact").ComponentChildren}} props
 */
export function Replay({ routes, number, me, played = 0, size = 2, hints, onOpen, children }) {
  const fetched = useFetched(() => /** @type {Promise<Reply>} */ (routes.get(`games/${number}`)), [number]);
  const { game, frames, variant } = fetched.reply ?? {};
  const steps = useMemo(() => frames?.map((frame) => frameOf(frame, null)) ?? [], [frames]);
  const playback = usePlayback(steps);
  const { at, seek } = playback;
  if (!game || !frames || fetched.problem) return html`<${Pending} ...${fetched} />`;

  const own = me ? game.seats.find(({ member }) => member === me) : frames[0].seats.find(({ cards }) => cards[0]);
  const you = own?.seat ?? null;
  const news = newsAt(frames, at, you);
  /** @param {string} label @param {number} to @param {string} [look] */
  const hand = (label, to, look) =>
    html`<${IconButton} class=${look} icon="skip" label=${label} off=${to < 1 || to > played} onClick=${() => onOpen?.(to)} />`;
  return html`<div class="replay">
    <${HandTable} table=${frames[at]} variant=${variant} size=${size} you=${you} />
    <div class="column replay-controls">
      <p class="replay-news" aria-live="polite">
        <span aria-hidden="true">${news.map(({ text }) => text).join(" ")}</span>
        <span class="visually-hidden">${news.map(({ spoken }) => spoken).join(" ")}</span>
      </p>
      <${ReplaySteps} playback=${playback} />
      ${hints && you !== null && html`<${Advice} routes=${routes} number=${game.number} frames=${frames} at=${at} onSeek=${seek} />`}
      ${onOpen && html`<div class="spread replay-hands">${hand("Previous hand", number - 1, "backward")}${children}${hand("Next hand", number + 1)}</div>`}
    </div>
  </div>`;
}
