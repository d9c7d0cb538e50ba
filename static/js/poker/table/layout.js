// Everything on the felt is measured in one unit, which becomes its font size. The layout is the arrangement that
// allows the largest unit with nothing overlapping, so it suits any screen and any number of seats.
import { arrangements } from "./arrangements.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box Its centre is measured from the table's. */
/** @typedef {{unit: number, felt: Box, board: Box, pot: Box, sidePots: Box, seats: Box[], bets: Box[]}} Layout */

const SEAT = { width: 9.4, height: 6.4 };
const BET = { width: 3.9, height: 1.5 };
const BOARD = { x: 0, y: 0, width: 18.6, height: 4.8 };
const POT = { x: 0, y: -3.8, width: 9, height: 1.8 };
const GAP = 0.2;
const LARGEST_EMS = 2;
const SMALLEST_UNIT = 4;
const SHRINK = 0.985;
const GROWTH = 0.4;

/** @param {Box} a @param {Box} b */
const overlap = (a, b, gap = GAP) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gap && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + gap;

/** Whether a box is wholly on the felt, whose ends are half circles. @param {Box} box @param {Box} felt */
function onFelt(box, felt) {
  const radius = Math.min(felt.width, felt.height) / 2;
  const x = Math.max(0, Math.abs(box.x) + box.width / 2 - (felt.width / 2 - radius));
  const y = Math.max(0, Math.abs(box.y) + box.height / 2 - (felt.height / 2 - radius));
  return Math.hypot(x, y) <= radius;
}

/** The places along a seat's edges where its bet could lie, those that face the pot first. @param {Box} seat */
function betPlaces(seat) {
  const across = (SEAT.width + BET.width) / 2 + 1.5 * GAP;
  const down = (SEAT.height + BET.height) / 2 + 1.5 * GAP;
  const offsets = [-1, 1].flatMap((side) => [
    ...[0, -2.6, 2.6].map((x) => [x, side * down]),
    ...[0, -1.7, 1.7].map((y) => [side * across, y]),
  ]);
  /** @param {number[]} offset */
  const facing = ([x, y]) => -(x * seat.x + y * seat.y * 2) / Math.hypot(x, y);
  return offsets.sort((a, b) => facing(b) - facing(a)).map(([x, y]) => ({ x: seat.x + x, y: seat.y + y, ...BET }));
}

/** @param {number[][]} points @param {number} width @param {number} height @returns {Omit<Layout, "unit"> | null} */
function attempt(points, width, height) {
  const felt = { x: 0, y: 0, width: width - Math.min(7, width * 0.14), height: height - SEAT.height };
  const sidePots =
    width > height ? { x: 0, y: 3.4, width: 18, height: 1.3 } : { x: 0, y: 4, width: POT.width, height: 2.6 };
  const boardWithMargin = { ...BOARD, width: BOARD.width + 1.6 };
  if (!onFelt(boardWithMargin, felt)) return null;
  const taken = [boardWithMargin, POT, sidePots];
  const seats = points.map(([x, y]) => ({
    x: (x * (width - SEAT.width)) / 2,
    y: (y * (height - SEAT.height)) / 2,
    ...SEAT,
  }));
  for (const seat of seats) {
    if (taken.some((box) => overlap(seat, box))) return null;
    taken.push(seat);
  }
  const bets = [];
  for (const seat of seats) {
    // A bet keeps further from other seats than from its own, so that it is plain whose it is.
    const bet = betPlaces(seat).find(
      (place) =>
        onFelt(place, felt) &&
        !taken.some((box) => overlap(place, box, box !== seat && seats.includes(box) ? 3 * GAP : 0)),
    );
    if (!bet) return null;
    taken.push(bet);
    bets.push(bet);
  }
  return { felt, board: BOARD, pot: POT, sidePots, seats, bets };
}

/**
 * @param {number} count of seats @param {number} width in pixels @param {number} height
 * @param {number} em the size of the page's text @returns {Layout | null}
 */
export function layOut(count, width, height, em) {
  // A table much longer than it is wide no longer looks like one.
  const [across, down] = [Math.min(width, height * 2.3), Math.min(height, width * 1.9)];
  const choices = arrangements(count);
  for (let largest = LARGEST_EMS * em; largest >= SMALLEST_UNIT; largest *= SHRINK) {
    for (const points of choices) {
      const tight = attempt(points, across / largest, down / largest);
      if (!tight) continue;
      // Once the seats are as legible as the page, further room goes mostly to the felt between them.
      const unit = Math.min(largest, em + (largest - em) * GROWTH);
      const roomy = attempt(points, across / unit, down / unit);
      return roomy ? { unit, ...roomy } : { unit: largest, ...tight };
    }
  }
  return null;
}

/** The style that puts an element of class `placed` in a box. @param {Box} box @param {Box} [from] where it flies in from */
export function placing(box, from = box) {
  return {
    left: `${box.x - box.width / 2}em`,
    top: `${box.y - box.height / 2}em`,
    width: `${box.width}em`,
    height: `${box.height}em`,
    "--from": `${from.x - box.x}em ${from.y - box.y}em`,
  };
}
