// Everything on the felt is measured in one unit, which becomes its font size. The layout is the arrangement that
// allows the largest unit with nothing overlapping, so it suits any screen and any number of seats.
import { arrangements } from "./arrangements.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box Its centre is measured from the table's. */
/** @typedef {{plate: number, zoom: number}} Sizes The width of a seat, and how much the table's middle is enlarged. */
/**
 * `board`, `pot` and `sidePots` are in units that `zoom` enlarges, and `pile` is the pot's place in plain ones.
 * @typedef {{unit: number, zoom: number, felt: Box, board: Box, pot: Box, sidePots: Box, pile: Box, seats: Box[],
 *   bets: Box[], buttons: Box[]}} Layout
 */

const SEAT_HEIGHT = 6.4;
const BET = { width: 3.9, height: 1.5 };
const BUTTON = { width: 1.3, height: 1.3 };
const BOARD = { x: 0, y: 0, width: 18.6, height: 4.8 };
const POT = { x: 0, y: -3.8, width: 9, height: 1.8 };
const SMALLEST = { plate: 9.4, zoom: 1 };
const WIDER_PLATES = [11.8, 11.2, 10.6, 10];
const ZOOMS = [1.4, 1.3, 1.2, 1.1];
const GAP = 0.2;
const LARGEST_EMS = 2;
const SMALLEST_UNIT = 4;
const SHRINK = 0.985;
const GROWTH = 0.4;

/** @param {Box} a @param {Box} b */
const overlap = (a, b, gap = GAP) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 + gap && Math.abs(a.y - b.y) < (a.height + b.height) / 2 + gap;

/** @param {Box} box @param {number} zoom */
const zoomed = ({ x, y, width, height }, zoom) => ({
  x: x * zoom,
  y: y * zoom,
  width: width * zoom,
  height: height * zoom,
});

/** Whether a box is wholly on the felt, whose ends are half circles. @param {Box} box @param {Box} felt */
function onFelt(box, felt) {
  const radius = Math.min(felt.width, felt.height) / 2;
  const x = Math.max(0, Math.abs(box.x) + box.width / 2 - (felt.width / 2 - radius));
  const y = Math.max(0, Math.abs(box.y) + box.height / 2 - (felt.height / 2 - radius));
  return Math.hypot(x, y) <= radius;
}

/** The places along a seat's edges for something of this size, those that face the pot first. @param {Box} seat @param {typeof BET} size */
function placesBy(seat, size) {
  const across = (seat.width + size.width) / 2 + 1.5 * GAP;
  const down = (seat.height + size.height) / 2 + 1.5 * GAP;
  const [along, up] = [(seat.width - size.width) / 2 - GAP, 1.7];
  const offsets = [-1, 1].flatMap((side) => [
    ...[0, -along, along].map((x) => [x, side * down]),
    ...[0, -up, up].map((y) => [side * across, y]),
  ]);
  /** @param {number[]} offset */
  const facing = ([x, y]) => -(x * seat.x + y * seat.y * 2) / Math.hypot(x, y);
  return offsets.sort((a, b) => facing(b) - facing(a)).map(([x, y]) => ({ x: seat.x + x, y: seat.y + y, ...size }));
}

/**
 * @param {number[][]} points @param {number} width @param {number} height @param {Sizes} sizes
 * @returns {Omit<Layout, "unit"> | null}
 */
function attempt(points, width, height, { plate, zoom }) {
  const felt = { x: 0, y: 0, width: width - Math.min(7, width * 0.14), height: height - SEAT_HEIGHT };
  const sidePots =
    width > height ? { x: 0, y: 3.4, width: 18, height: 1.3 } : { x: 0, y: 4, width: POT.width, height: 2.6 };
  const taken = [{ ...BOARD, width: BOARD.width + 1.6 }, POT, sidePots].map((box) => zoomed(box, zoom));
  const [boardWithMargin, pile] = taken;
  if (!onFelt(boardWithMargin, felt)) return null;
  const seats = points.map(([x, y]) => ({
    x: (x * (width - plate)) / 2,
    y: (y * (height - SEAT_HEIGHT)) / 2,
    width: plate,
    height: SEAT_HEIGHT,
  }));
  for (const seat of seats) {
    if (taken.some((box) => overlap(seat, box, plate > SMALLEST.plate ? 2 * GAP : GAP))) return null;
    taken.push(seat);
  }
  /**
   * It keeps further from other seats than from its own, so that it is plain whose it is.
   * @param {Box} seat @param {typeof BET} size @param {number} apart
   */
  const placeBy = (seat, size, apart) =>
    placesBy(seat, size).find(
      (place) =>
        onFelt(place, felt) &&
        !taken.some((box) => overlap(place, box, box !== seat && seats.includes(box) ? apart : 0)),
    );
  const bets = [];
  for (const seat of seats) {
    const bet = placeBy(seat, BET, 3 * GAP);
    if (!bet) return null;
    taken.push(bet);
    bets.push(bet);
  }
  // On a crowded table the button lies on its holder's plate, at the corner of the first card.
  const buttons = seats.map(
    (seat) =>
      placeBy(seat, BUTTON, 7 * GAP) ?? { x: seat.x - Math.min(plate / 2 - 0.5, 5.1), y: seat.y - 0.5, ...BUTTON },
  );
  return { zoom, felt, board: BOARD, pot: POT, sidePots, pile, seats, bets, buttons };
}

/**
 * The layout with the widest seats that fit, for the names' sake, and then with the largest board.
 * @param {number[][][]} choices @param {number} width @param {number} height
 */
function widestLayout(choices, width, height) {
  for (const plate of [...WIDER_PLATES, SMALLEST.plate]) {
    for (const zoom of [...ZOOMS, SMALLEST.zoom]) {
      for (const points of choices) {
        const layout = attempt(points, width, height, { plate, zoom });
        if (layout) return layout;
      }
    }
  }
  return null;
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
    if (!choices.some((points) => attempt(points, across / largest, down / largest, SMALLEST))) continue;
    // Once the seats are as legible as the page, further room goes mostly to their names, the board and the felt.
    for (const unit of [Math.min(largest, em + (largest - em) * GROWTH), largest]) {
      const layout = widestLayout(choices, across / unit, down / unit);
      if (layout) return { unit, ...layout };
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
