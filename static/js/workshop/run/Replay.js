import { GameReplay } from "../../poker/replay/GameReplay.js";
import { ROUNDS } from "../../poker/wording.js";
import { Dialog } from "../../ui/Dialog.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Output } from "../../ui/Output.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";

const AFTER_THE_GAME = -1;

/** @typedef {{frame: number, moment: number, round: string, saw: Record<string, string>, move: string, fault: string | null}} Decision */

/** @param {{decisions: Decision[], prints: Record<string, string>, playback: {at: number, last: number, seek: (to: number) => void}}} props */
function Decisions({ decisions, prints, playback: { at, last, seek } }) {
  if (decisions.length === 0) return html`<p class="muted">Your agent had no decision to make in this game.</p>`;
  const shown = decisions.filter(({ frame }) => frame <= at).at(-1) ?? decisions[0];
  const printed = (prints[shown.moment] ?? "") + ((at === last && prints[AFTER_THE_GAME]) || "");
  return html`<div class="column own-decisions">
    <div class="row" role="group" aria-label="Your agent’s decisions">
      ${decisions.map(
        (one) =>
          html`<button class="button small" aria-pressed=${one === shown} onClick=${() => seek(one.frame)}>${ROUNDS[one.round]}: ${one.move}</button>`,
      )}
    </div>
    <dl class="seen">${Object.entries(shown.saw).map(([name, value]) => html`<div class="spread"><dt><code>view.${name}</code></dt><dd>${value}</dd></div>`)}</dl>
    ${shown.fault && html`<p class="error">${shown.fault}</p>`}
    ${printed && html`<${Output} label="Printed at this decision" text=${printed} />`}
  </div>`;
}

/** @param {{python: import("../python/Python.js").Python, game: import("../types.js").Game, variant: import("../types.js").Variant, close: () => void}} props */
export function Replay({ python, game: { number, line, prints }, variant, close }) {
  const fetched = useFetched(() => python.ask("replay", { line }), [line]);
  /** @param {any} playback */
  const below = (playback) =>
    html`<${Decisions} decisions=${fetched.reply.decisions} prints=${prints} playback=${playback} />`;
  return html`<${Dialog} title="Game ${amount(number)}" class="replay-dialog" onClose=${close}>
    ${fetched.reply ? html`<${GameReplay} frames=${fetched.reply.frames} variant=${variant} below=${below} />` : html`<${Pending} ...${fetched} />`}
  <//>`;
}
