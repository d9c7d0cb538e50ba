import { useMemo } from "preact/hooks";
import { amount, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Name } from "../../ui/Name.js";
import { useSize } from "../../ui/useSize.js";
import { seatColour } from "../AgentName.js";

import { brief } from "../wording.js";
import { spread, ticks } from "./scale.js";

/** @typedef {{games: number[], chips: number[][], names?: string[]}} Series With `names`, a wide chart labels its lines. */

const NAMED_FROM_EMS = 28;
const NAME_EMS = 6;

/** @param {Series} series @param {number} full width @param {number} height @param {number} em */
function draw({ games, chips, names }, full, height, em) {
  const named = full >= NAMED_FROM_EMS * em && names;
  const width = named ? full - NAME_EMS * em : full;
  const counts = chips.flat();
  const [least, most] = [Math.min(...counts), Math.max(...counts)];
  const margin = Math.max(1, (most - least) * 0.04);
  const [low, high] = [least < 0 ? least - margin : Math.max(0, least - margin), most + margin];
  const levels = ticks(low, high, height / (2.6 * em));
  const digits = Math.max(...levels.map((level) => brief(level).length));
  const [left, right, top, bottom] = [(digits * 0.46 + 0.5) * em, width - 2.2 * em, 0.7 * em, height - 1.4 * em];
  const last = Math.max(1, games[games.length - 1]);
  /** @param {number} game */
  const x = (game) => left + ((right - left) * game) / last;
  /** @param {number} count */
  const y = (count) => bottom - ((bottom - top) * (count - low)) / (high - low);
  const radius = Math.min(0.58 * em, (bottom - top) / chips.length / 1.9);
  const ends = chips.map((line) => y(line[line.length - 1]));
  const marks = spread(ends, 2 * radius, top, bottom);
  return html`
    ${levels.map(
      (level) => html`<path class="chart-grid" d="M${left} ${y(level)}H${right}" />
        <text x=${left - 0.35 * em} y=${y(level)} text-anchor="end">${brief(level)}</text>`,
    )}
    ${ticks(0, last, (right - left) / (5 * em)).map(
      (game) => html`<text x=${x(game)} y=${height - 0.5 * em} text-anchor="middle">${amount(game)}</text>`,
    )}
    <path class="chart-start" d="M${left} ${y(chips[0][0])}H${right}" />
    <g class="chart-lines">${chips.map(
      (line, seat) => html`<g style=${{ color: seatColour(seat) }}>
        <polyline class="chart-line" points=${line.map((count, at) => `${x(games[at]).toFixed(1)},${y(count).toFixed(1)}`).join(" ")} />
        <path class="chart-lead" d="M${right} ${ends[seat]}L${width - 2 * radius} ${marks[seat]}" />
        <circle cx=${width - radius} cy=${marks[seat]} r=${radius} />
        <text class="chart-mark" x=${width - radius} y=${marks[seat]} style=${{ fontSize: `${1.25 * radius}px` }}>${seat + 1}</text>
        ${
          named &&
          html`<foreignObject x=${width} y=${marks[seat] - radius} width=${NAME_EMS * em} height=${2 * radius}>
            <div class="one-line chart-name" style=${{ font: `600 ${1.4 * radius}px/${2 * radius}px var(--font)` }}><${Name} name=${named[seat]} /></div>
          </foreignObject>`
        }
      </g>`,
    )}</g>`;
}

/** Each seat's chips, game by game. @param {Series} props */
export function ChipChart({ games, chips, names }) {
  const { element, width, height, em } = useSize();
  const played = games[games.length - 1];
  // Every state brings new arrays, but their figures change only with a game's end or, before the start, the options.
  const drawing = useMemo(
    () => width > 0 && height > 0 && draw({ games, chips, names }, width, height, em),
    [played, chips.length, chips[0][0], names?.join(), width, height, em],
  );
  const label = `Chart of each agent’s chips over ${plural(played, "game")}. The standings give the latest counts.`;
  return html`<div class="chip-chart" ref=${element}>
    <svg role="img" aria-label=${label} width=${width} height=${height}>${drawing}</svg>
  </div>`;
}
