import { amount as figure } from "./format.js";
import { html } from "./html.js";

const VALUES = [1000, 500, 100, 25, 10, 5, 1];
const TALLEST = 6;

/** The colour of the largest chip that a value holds. @param {number} value */
const colour = (value) => `disc chip chip-${VALUES.find((chip) => chip <= value) ?? 1}`;

/** @param {{value: number}} props */
export function Chip({ value }) {
  const label = value >= 1000 ? value.toLocaleString("en", { notation: "compact" }) : value;
  return html`<span class=${colour(value)} data-value=${label} aria-hidden="true" />`;
}

/** A pile of chips beside its figure. @param {{amount: number}} props */
export function ChipStack({ amount }) {
  const pile = [];
  let left = Math.ceil(amount);
  for (const value of VALUES) {
    for (; left >= value && pile.length < TALLEST; left -= value) pile.push(value);
  }
  return html`<span class="chip-stack">
    <span class="chip-pile" aria-hidden="true">
      ${pile.map((value, height) => html`<span class=${colour(value)} style=${{ "--height": height }} />`)}
    </span>
    <span class="chip-figure">${figure(amount)}</span>
  </span>`;
}
