import { useMemo } from "preact/hooks";
import { COURTS, PIPS, RANKS, SUITS } from "./cardArt.js";
import { cardName } from "./cardNames.js";
import { classes, html } from "./html.js";

const UPSIDE_DOWN = "rotate(180 50 70)";

/** @param {string} card */
function face(card) {
  const rank = card.slice(0, -1);
  const suit = card.slice(-1);
  /** @param {number} x @param {number} y @param {number} size */
  const pip = (x, y, size, turned = false) =>
    html`<path d=${SUITS[suit]} transform="translate(${x} ${y}) scale(${turned ? -size : size})" />`;
  /** @param {string} place */
  const index = (place) => html`<path class="card-rank" d=${RANKS[rank]} transform=${place} />`;
  const half = () => [
    index("translate(7.5 9)"),
    pip(13.5, 39, 0.72),
    COURTS[rank]?.map(([fill, d]) => html`<path fill=${fill} d=${d} />`),
  ];
  return html`<svg class="card-face suit-${suit}" viewBox="0 0 100 140" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <g class="card-full">
      ${COURTS[rank] && html`<rect x="26" y="12" width="48" height="116" rx="3" fill="#f4ead0" stroke="#c9a85c" />`}
      <g>${half()}</g>
      <g transform=${UPSIDE_DOWN}>${half()}</g>
      ${COURTS[rank] && html`<path d="M26 70h48" stroke="#dda93c" stroke-width="2.5" />`}
      ${PIPS[rank]?.map(([x, y]) => pip(x, y, 0.92, y > 70))}
      ${rank === "A" && pip(50, 70, 2.5)}
    </g>
    <g class="card-compact">
      ${index("translate(13 13) scale(2.2)")}${pip(26, 82, 1.6)}${pip(68, 108, 2.3)}
    </g>
  </svg>`;
}

/**
 * A playing card, face down when `card` is null. Its width is the CSS variable `--card`.
 * @param {{card: string | null, lit?: boolean, dim?: boolean, class?: string, style?: import("preact").CSSProperties}} props
 */
export function Card({ card, lit, dim, class: extra, style }) {
  const drawing = useMemo(() => card && face(card), [card]);
  const look = classes("card", !card && "down", lit && "lit", dim && "dim", extra);
  return html`<span class=${look} style=${style} role="img" aria-label=${cardName(card)}>
    <span class="card-body">${drawing}<span class="card-back" /></span>
  </span>`;
}
