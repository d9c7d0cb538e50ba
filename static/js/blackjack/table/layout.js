// Where everything goes on the felt, in pixels. Boxes never overlap, and cards are sized to their box.
import { SEATS } from "../hands.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{shape: "upright" | "low" | "wide", unit: number, cloth: Box, dealer: Box, print: Box | null, seats: Box[], free: Box[]}} Layout */

const SPLIT_SHARE = 0.6;
const CARD_SHAPE = 1.4;
/** Cards narrower than these take the room under them, if their totals can go beside them or on them. */
const SMALL_CARD = { beside: 60, over: 40 };
const TAGS_WIDTH = 76;
const DETAIL_WIDTHS = [72, 100, 135];

/** A box by the middle of its top edge. @param {number} middle @param {number} y @param {number} width @param {number} height */
const box = (middle, y, width, height) => ({ x: middle - width / 2, y, width, height });

/** @param {number} low @param {number} value @param {number} high */
const clamp = (low, value, high) => Math.max(low, Math.min(value, high));

/** The other players on an upright screen, by their number: middle, row and width, down the left and up the right. */
// biome-ignore format: one line for each number of players
const HORSESHOES = [
  [],
  [[0.5, 0, 0.5]],
  [[0.26, 0, 0.46], [0.74, 0, 0.46]],
  [[0.175, 0, 0.32], [0.5, 0.14, 0.32], [0.825, 0, 0.32]],
  [[0.22, 0, 0.41], [0.29, 1, 0.41], [0.71, 1, 0.41], [0.78, 0, 0.41]],
  [[0.22, 0, 0.41], [0.175, 1, 0.32], [0.5, 1.06, 0.32], [0.825, 1, 0.32], [0.78, 0, 0.41]],
  [[0.22, 0, 0.41], [0.22, 1, 0.41], [0.29, 2, 0.41], [0.71, 2, 0.41], [0.78, 1, 0.41], [0.78, 0, 0.41]],
];

/** The heights of the dealer's hand and the viewer's, by how many rows of players lie between. */
const SHARES = [
  [0.33, 0.42],
  [0.25, 0.36],
  [0.2, 0.27],
];

/** The viewer's own hand lies large at the bottom, under the others. @param {number} width @param {number} height @param {number[]} hands @param {number} mine @returns {Layout} */
function upright(width, height, hands, mine) {
  const players = hands.length;
  const unit = clamp(1, Math.min(width / 380, height / 500), 1.6);
  const seated = mine >= 0;
  const places = HORSESHOES[seated ? players - 1 : players];
  const rows = Math.max(0, ...places.map(([, row]) => row + 1));
  const [dealerShare, ownShare] = SHARES[Math.min(2, Math.floor(rows) - (seated || rows === 0 ? 0 : 1))];
  const dealer = box(width / 2, (rows < 2 ? 12 : 6) * unit, width - 184 * unit, Math.max(72, height * dealerShare));
  const ownHeight = seated ? height * ownShare : 0;
  const top = dealer.y + dealer.height;
  const bottom = height - ownHeight - (seated ? (rows < 2 ? 14 : 4) * unit : 24);
  const rowHeight = Math.min((bottom - top) / (rows || 1), height * (seated ? 0.34 : 0.36));
  const first = bottom - rows * rowHeight;
  const seats = places.map(([x, row, share]) => box(x * width, first + row * rowHeight, share * width, rowHeight));
  if (seated) seats.splice(mine, 0, box(width / 2, height - ownHeight - 2, width - 24, ownHeight));
  const print = first - top > 56 ? box(width / 2, top, width * 0.94, Math.min(first - top, width * 0.3)) : null;
  const vacant = places.length > 0 || hands[0] > 0 ? [] : [0.2, 0.8, ...(seated ? [] : [0.5])];
  const free = vacant.map((x) => box(x * width, height - (x === 0.5 ? 120 : 146) * unit, 80 * unit, 130 * unit));
  const cloth = box(width / 2, -40, width + 4, height + 22);
  return { shape: "upright", unit, cloth, dealer, print, seats, free };
}

/** Everyone sits along the rail of a half-round table. @param {number} room @param {number} depth @param {number[]} hands @param {number} mine @returns {Layout} */
function arc(room, depth, hands, mine) {
  const players = hands.length;
  const low = depth < 400;
  const width = Math.min(room - (low ? 8 : 56), depth * 2.25);
  const height = Math.min(depth - (low ? 20 : 56), width * 0.66);
  const top = low ? 0 : (depth - height) / 2 - 2;
  const middle = room / 2;
  const unit = clamp(1, Math.min(width / 900, height / 420), 1.7);
  const flanks = players === 0 || players > SEATS - 2 ? 0 : Math.min(low ? 1 : 2, Math.floor((SEATS - players) / 2));
  /** @type {number[]} */
  const shares = Array.from({ length: (players || 3) + 2 * flanks }, (_, place) => {
    if (place < flanks || place >= flanks + players) return 0.7;
    const player = place - flanks;
    // Split hands take room from the neighbours, unless those have none to spare.
    const spread = hands[player] < 2 || (low && players > 4) ? 0 : SPLIT_SHARE;
    return (player === mine ? 1.4 : 1) + spread;
  });
  const sum = shares.reduce((a, b) => a + b);
  const slot = (width * (low ? 0.98 : 0.9)) / Math.max(sum, low ? 3 : 4.2);
  const tall = height * (low ? 0.56 : 0.44);
  const sweep = low ? 0.5 : 0.64;
  let left = middle - (slot * sum) / 2;
  const boxes = shares.map((share) => {
    const centre = left + (slot * share) / 2;
    left += slot * share;
    // A wide place meets the rail nearer its outer end, or its cards would hang over.
    const reach = Math.abs(centre - middle) + (share > 1.4 ? (slot * SPLIT_SHARE) / 2 : 0);
    const rail = height * (1 - sweep + sweep * Math.sqrt(1 - ((2 * reach) / width) ** 2));
    return box(centre, top + rail + 17 * unit - tall, slot * share - 4, tall);
  });
  const seats = boxes.splice(flanks, players);
  return {
    shape: low ? "low" : "wide",
    unit,
    cloth: low ? box(middle, -30, width + 8, height + 30) : box(middle, top, width, height),
    dealer: box(middle, top + height * 0.025, low ? width - 220 : width * 0.4, height * (low ? 0.3 : 0.32)),
    print: low ? null : box(middle, top + height * 0.33, width * 0.6, height * 0.26),
    seats,
    free: boxes,
  };
}

/**
 * @param {number} width @param {number} height @param {number[]} hands how many each player holds
 * @param {number} mine the viewer's index among the players, or -1
 */
export function layOut(width, height, hands, mine) {
  return (width < 380 || width < height * 1.05 ? upright : arc)(width, height, hands, mine);
}

/**
 * The largest cards at which some hands fit a space, in one row or two. `tags` says where their totals go.
 * `detail`, from 0 to 3, is how much there is room to say about each hand.
 * @param {number} hands @param {number} width @param {number} height @param {number} unit
 */
export function fitHands(hands, width, height, unit) {
  const gap = width < 160 * unit ? 4 : 10 * unit;
  /** @param {number} columns */
  const fit = (columns) => {
    const cell = width / columns - (hands > 1 ? gap : 8 * unit);
    const down = height / Math.ceil(hands / columns);
    const widest = Math.min(cell / (cell < 80 ? 1.65 : 1.8), 84 * unit);
    const below = Math.floor(Math.min(widest, (down - 23 * unit) / CARD_SHAPE));
    const full = Math.floor(Math.min(widest, (down - 3) / CARD_SHAPE));
    const beside = Math.floor(Math.min(full, SMALL_CARD.beside, (cell - TAGS_WIDTH * unit) / 1.8));
    if (hands === 1 && beside > below && beside >= Math.min(full, SMALL_CARD.over) && down >= 54 * unit) {
      const across = Math.min(cell - TAGS_WIDTH * unit, beside * 2.6);
      return { columns, gap, across, card: beside, tags: "beside", detail: 2 };
    }
    const over = down < 56 * unit || (below < SMALL_CARD.over && full > below + 3);
    const card = over ? full : below;
    const across = hands > 1 ? Math.min(cell, Math.max(card * 2.2, 104 * unit)) : cell;
    const detail = over ? 0 : DETAIL_WIDTHS.filter((least) => across >= least * unit).length;
    return { columns, gap, across, card, tags: over ? "over" : "below", detail };
  };
  const [row, block] = [fit(hands || 1), fit(Math.ceil(hands / 2) || 1)];
  return block.card > row.card ? block : row;
}

/** @param {Box} place */
export const at = ({ x, y, width, height }) => ({
  left: `${x}px`,
  top: `${y}px`,
  width: `${width}px`,
  height: `${height}px`,
});
