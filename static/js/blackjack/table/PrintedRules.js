import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { at } from "./layout.js";

/** The rules, as printed on the cloth. @param {{box: import("./layout.js").Box, options: import("../houseRules.js").HouseRules}} props */
export function PrintedRules({ box, options }) {
  const casino = options.rules === "casino";
  const dealer = casino && options.hit_soft_17 ? "Dealer hits soft 17" : "Dealer stands on all 17s";
  const lines = casino
    ? [
        `Blackjack pays ${options.blackjack_pays.replace(":", " to ")}`,
        `${dealer} · Bets ${amount(options.min_bet)}–${amount(options.max_bet)}`,
      ]
    : ["Closest to 21 wins", dealer];
  return html`<svg class="print" style=${at(box)} viewBox="0 0 600 130" role="img" aria-label=${lines.join(". ")}>
    <path id="print-0" d="M40 8Q300 112 560 8" fill="none" />
    <path id="print-1" d="M20 44Q300 160 580 44" fill="none" />
    <path class="print-band" d="M38 32Q300 136 562 32l11 25Q300 168 27 57z" />
    ${lines.map(
      (line, index) => html`<text class="print-${index}">
        <textPath href="#print-${index}" startOffset="50%">${line}</textPath>
      </text>`,
    )}
  </svg>`;
}

/** The same on a small screen, where the cloth has no room for them. @param {{options: import("../houseRules.js").HouseRules}} props */
export function RulesLine({ options }) {
  const casino = options.rules === "casino";
  const parts = [
    casino ? `Pays ${options.blackjack_pays}` : "Classic, no bets",
    casino && options.hit_soft_17 ? "Dealer hits soft 17" : "Dealer stands on 17",
    casino && `Bets ${amount(options.min_bet)}–${amount(options.max_bet)}`,
    `${amount(options.turn_seconds)}\u00a0s`,
  ];
  return html`<p class="rules-line">${parts.filter(Boolean).join(" · ")}<span class="visually-hidden">${" for a turn"}</span></p>`;
}
