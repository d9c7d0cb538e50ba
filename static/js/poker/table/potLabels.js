// Fits the main pot and the side pots into their place on the felt. Widths are estimates, in em, for a wide font.
import { brief } from "../wording.js";

/** @typedef {import("./types.js").Pot} Pot */
/** @typedef {Pot & {name: string, index: number}} Label */

const LETTER = 0.64;
const MARK = 1.4;
const CHANCE = 2.9;
const PADDING = 1.4;
const LINE = 1.55;
const SIZES = [1, 0.92, 0.84, 0.76];
const SMALLER_SIZES = [0.68, 0.6];

/** @param {number} index @param {number} count of pots */
export const potName = (index, count) => (index === 0 ? "Main" : count === 2 ? "Side" : `Side ${index}`);

/** @param {Label[]} labels @param {boolean} chances @param {number} size @param {import("./layout.js").Size} box */
function fits(labels, chances, size, box) {
  const room = box.width / size;
  let [lines, used] = [0, room];
  for (const { name, chips, seats } of labels) {
    const width = (name + brief(chips)).length * LETTER + PADDING + seats.length * (MARK + (chances ? CHANCE : 0));
    if (used + width > room) [lines, used] = [lines + Math.ceil(width / room), 0];
    used += width;
  }
  return lines * LINE * size <= box.height;
}

/** The pots from `first` on, as one label. Whoever can win any of them can win the first. @param {Label[]} labels @param {number} first */
function merged(labels, first) {
  const rest = labels.slice(first);
  const chips = rest.reduce((sum, pot) => sum + pot.chips, 0);
  const winners = rest.flatMap((pot) => pot.winners ?? []);
  return [...labels.slice(0, first), { ...rest[0], name: `Side ${first}–${labels.length - 1}`, chips, winners }];
}

/**
 * The most that fits: each pot with its players' chances, else without them, else without names, else with the last pots as one.
 * @param {Pot[]} pots @param {import("./layout.js").Size} box
 * @param {number} smallest The size below which text cannot be read.
 * @returns {{labels: Label[], chances: boolean, size: number}}
 */
export function potLabels(pots, box, smallest) {
  /** @param {number[]} sizes */
  const legible = (sizes) => sizes.map((size) => Math.max(size, smallest));
  const all = pots.map((pot, index) => ({ ...pot, index, name: potName(index, pots.length) }));
  const known = pots.every((pot) => pot.chances && !pot.winners?.length);
  const choices = known ? legible(SIZES).map((size) => ({ labels: all, chances: true, size })) : [];
  const unnamed = all.map((pot) => ({ ...pot, name: pot.index === 0 ? pot.name : "+" }));
  for (const labels of [all, unnamed, ...all.slice(2).map((_, more) => merged(all, all.length - 2 - more))]) {
    choices.push(...legible([...SIZES, ...SMALLER_SIZES]).map((size) => ({ labels, chances: false, size })));
  }
  return choices.find(({ labels, chances, size }) => fits(labels, chances, size, box)) ?? choices[choices.length - 1];
}
