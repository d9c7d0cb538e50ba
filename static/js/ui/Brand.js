import { SUITS } from "./cardArt.js";
import { html } from "./html.js";

export function Brand() {
  return html`<a class="brand" href="/" aria-label="Holecard lobby">
    <svg viewBox="0 0 32 32" aria-hidden="true">
      <rect x="3" y="5" width="16" height="22" rx="2.5" fill="#9c2233" stroke="#fbf8f0" transform="rotate(-12 11 16)" />
      <g transform="rotate(9 20 16)">
        <rect x="12" y="5" width="17" height="23" rx="2.5" fill="#fbf8f0" />
        <path d=${SUITS.S} fill="#16191f" transform="translate(20.5 16.5) scale(.6)" />
      </g>
    </svg>
    <span>Holecard</span>
  </a>`;
}
