// Everything on the felt is measured in one unit, which becomes its font size. The layout is the arrangement that
// allows the largest unit with nothing overlapping, so it suits any screen and any number of seats.
import { arrangements } from "./arrangements.js";

/** @typedef {{width: number, height: number}} Size */
/** @typedef {Size & {x: number, y: number}} Box Its centre is measured from the table's. */
/**
 * Who sits at a table.
 * @typedef {object} Seating
 * @property {number} count
 * @property {number | null} bottom The seat that is nearest to the viewer, if it matters.
 * @property {boolean} own That seat is the viewer's, and has larger cards.
 * @property {boolean} faceDown Most cards are face down, so a small screen may have narrow seats.
 * @property {number} holeCards
 */
/** @typedef {{seat: Size, own: Size, widths: number[], narrow: boolean}} Shape `widths` are tried where there is room. */
/**
 * The seats' places, how far the board is below the middle, and whether a bet may lie at a seat's corner.
 * @typedef {{points: number[][], drop: number, corners: boolean}} Plan
 */
/** @typedef {{seatWidth: number, potsHeight: number, zoom: number}} Sizes `zoom` enlarges the table's middle. */
/**
 * `board`, `pots` and `outcome` are in units that `zoom` enlarges, and `pile` is the pot's place in plain ones. A
 * button is null where the felt has no room for it.
 * @typedef {{unit: number, zoom: number, narrow: boolean, felt: Box & {radius: number}, board: Box, pots: Box, outcome: Box, pile: Box,
 *   seats: Box[], bets: Box[], buttons: (Box | null)[]}} Layout
 */

/** @type {Shape} */
const WIDE = {
  seat: { width: 9.4, height: 6.4 },
  own: { width: 18, height: 6.4 },
  widths: [11.8, 11.2, 10.6, 10],
  narrow: false,
};
/** @type {Shape} */
const NARROW = { seat: { width: 7.4, height: 5.2 }, own: { width: 14, height: 5.2 }, widths: [8.2, 7.8], narrow: true };
/** A plate for a name of a dozen letters in the smallest text, and the viewer's cards beside theirs. */
const PLATE_PX = 84;
const NARROW_OWN_CARDS = 7.55;
const SLIM_CARD = 1.1;
const BET = { width: 3.9, height: 1.5 };
const BUTTON = { width: 1.3, height: 1.3 };
const BOARD = { width: 18.6, height: 4.8 };
const POTS_HEIGHTS = [4, 2.7];
const ZOOMS = [1.4, 1.3, 1.2, 1.1, 1];
const DROPS = [0, 0.7, 1.4];
const GAP = 0.2;
const LARGEST_EMS = 2;
const SMALLEST_UNIT = 4;
const SHRINK = 0.985;
const GROWTH = 0.4;
const CROWDING_GAIN = 1.08;

/** Up to four cards share the room of two, as slim cards, unless there is more. @param {Shape} shape @param {number} cards @returns {Shape} */
function widened(shape, cards) {
  const needed = Math.max(0, cards - 4) * SLIM_CARD;
  const roomy = cards > 2 && !shape.narrow ? [14.4, 13] : [];
  const widths = [...roomy, ...shape.widths].map((width) => width + needed);
  return { ...shape, seat: { ...shape.seat, width: shape.seat.width + needed }, widths };
}

/** Text does not shrink with the table, so a narrow seat has a least width in pixels. @param {Shape} shape @param {number} unit @returns {Shape} */
function atUnit(shape, unit) {
  if (!shape.narrow) return shape;
  const width = Math.max(shape.seat.width, PLATE_PX / unit);
  const own = { ...shape.own, width: Math.max(shape.own.width, NARROW_OWN_CARDS + PLATE_PX / unit) };
  return { ...shape, own, seat: { ...shape.seat, width }, widths: shape.widths.filter((wider) => wider > width) };
}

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

/** Whether a box is wholly on the felt, whose corners are round. @param {Box} box @param {Layout["felt"]} felt */
function onFelt(box, felt) {
  const { radius } = felt;
  const x = Math.max(0, Math.abs(box.x) + box.width / 2 - (felt.width / 2 - radius));
  const y = Math.max(0, Math.abs(box.y) + box.height / 2 - (felt.height / 2 - radius));
  return Math.hypot(x, y) <= radius;
}

/** The places around a seat for something of this size: along its edges, facing the pot first, then perhaps at its corners. @param {Box} seat @param {Size} size @param {boolean} atCorners */
function placesBy(seat, size, atCorners) {
  const across = (seat.width + size.width) / 2 + 1.5 * GAP;
  const down = (seat.height + size.height) / 2 + 1.5 * GAP;
  const [along, up] = [(seat.width - size.width) / 2 - GAP, 1.7];
  const edges = [-1, 1].flatMap((side) => [
    ...[0, -along, along].map((x) => [x, side * down]),
    ...[0, -up, up].map((y) => [side * across, y]),
  ]);
  const corners = atCorners ? [-across, across].flatMap((x) => [-down, down].map((y) => [x, y])) : [];
  /** @param {number[]} offset */
  const facing = ([x, y]) => -(x * seat.x + y * seat.y * 2) / Math.hypot(x, y);
  return [...edges.sort((a, b) => facing(b) - facing(a)), ...corners].map(([x, y]) => ({
    x: seat.x + x,
    y: seat.y + y,
    ...size,
  }));
}

/**
 * @param {Seating} seating @param {Shape} shape @param {Plan} plan @param {Size} room @param {Sizes} sizes
 * @returns {Omit<Layout, "unit"> | null}
 */
function attempt(seating, shape, { points, drop, corners }, { width, height }, { seatWidth, potsHeight, zoom }) {
  const cloth = { width: width - Math.min(7, width * 0.1), height: height - shape.seat.height };
  // An upright phone needs the corners for seats, so there the ends are not half circles.
  const roundness = shape.narrow && width < 1.25 * height ? 0.36 : 0.5;
  const felt = { x: 0, y: 0, ...cloth, radius: roundness * Math.min(cloth.width, cloth.height) };
  const middleWidth = width > 1.25 * height ? BOARD.width : shape.narrow ? 12.6 : 11;
  const board = { x: 0, y: drop, ...BOARD };
  const pots = { x: 0, y: drop - (BOARD.height + potsHeight) / 2 - 0.3, width: middleWidth, height: potsHeight };
  const outcome = { x: 0, y: drop + BOARD.height / 2 + 1.2, width: middleWidth, height: 1.8 };
  const taken = [{ ...board, width: BOARD.width + 1 }, pots].map((box) => zoomed(box, zoom));
  const [boardWithMargin, pile] = taken;
  if (!onFelt(boardWithMargin, felt)) return null;
  const seats = points.map(([x, y], seat) => {
    const size = seating.own && seat === seating.bottom ? shape.own : { ...shape.seat, width: seatWidth };
    return { x: (x * (width - size.width)) / 2, y: (y * (height - size.height)) / 2, ...size };
  });
  const gap = seatWidth > shape.seat.width ? 2 * GAP : GAP;
  // Bets may lie where the outcome goes, since they are gone by then.
  const outcomeBox = zoomed(outcome, zoom);
  for (const seat of seats) {
    if (overlap(seat, outcomeBox) || taken.some((box) => overlap(seat, box, gap))) return null;
    taken.push(seat);
  }
  /**
   * It keeps further from other seats than from its own, so that it is plain whose it is.
   * @param {Box} seat @param {Size} size @param {number} apart
   */
  const placeBy = (seat, size, apart, avoided = taken) =>
    placesBy(seat, size, corners).find(
      (place) =>
        onFelt(place, felt) &&
        !avoided.some((box) => overlap(place, box, box !== seat && seats.includes(box) ? apart : 0)),
    );
  const bets = [];
  for (const seat of seats) {
    const bet = placeBy(seat, BET, 3 * GAP);
    if (!bet) return null;
    taken.push(bet);
    bets.push(bet);
  }
  const buttons = seats.map((seat) => placeBy(seat, BUTTON, 7 * GAP, [...taken, outcomeBox]) ?? null);
  return { zoom, narrow: shape.narrow, felt, board, pots, outcome, pile, seats, bets, buttons };
}

/**
 * The layout with the widest seats that fit, for the names' sake, and then with the most room for the board and pots.
 * @param {Seating} seating @param {Shape} shape @param {Plan[]} plans @param {Size} room
 */
function widestLayout(seating, shape, plans, room) {
  for (const seatWidth of [...shape.widths, shape.seat.width]) {
    for (const zoom of ZOOMS) {
      for (const potsHeight of POTS_HEIGHTS) {
        for (const plan of plans) {
          const layout = attempt(seating, shape, plan, room, { seatWidth, potsHeight, zoom });
          if (layout) return layout;
        }
      }
    }
  }
  return null;
}

/** @param {Seating} seating @param {Shape} shape @param {Size} pixels @param {number} em @param {boolean} corners @returns {Layout | null} */
function largestLayout(seating, shape, pixels, em, corners) {
  const choices = arrangements(seating.count, seating.bottom);
  const plans = DROPS.flatMap((drop) => choices.map((points) => ({ points, drop, corners })));
  /** @param {number} unit */
  const roomAt = (unit) => ({ width: pixels.width / unit, height: pixels.height / unit });
  const screenEm = Math.max(em, Math.min(pixels.width / 64, pixels.height / 36));
  for (let largest = LARGEST_EMS * screenEm; largest >= SMALLEST_UNIT; largest *= SHRINK) {
    const least = atUnit(shape, largest);
    const smallest = { seatWidth: least.seat.width, potsHeight: Math.min(...POTS_HEIGHTS), zoom: 1 };
    if (!plans.some((plan) => attempt(seating, least, plan, roomAt(largest), smallest))) continue;
    // Once the seats are as legible as the page, further room goes mostly to their names, the board and the felt.
    for (const unit of [Math.min(largest, screenEm + (largest - screenEm) * GROWTH), largest]) {
      const layout = widestLayout(seating, atUnit(shape, unit), plans, roomAt(unit));
      if (layout) return { unit, ...layout };
    }
  }
  return null;
}

/**
 * @param {Seating} seating @param {number} width in pixels @param {number} height
 * @param {number} em the size of the page's text @returns {Layout | null}
 */
export function layOut(seating, width, height, em) {
  // A table much longer than it is wide no longer looks like one.
  const pixels = { width: Math.min(width, height * 2.3), height: Math.min(height, width * 1.9) };
  /** At a corner it is less plain whose a bet is, so that is only for when it makes the table much larger. @param {Shape} shape */
  const best = (shape) => {
    const [plain, crowded] = [false, true].map((corners) => largestLayout(seating, shape, pixels, em, corners));
    return crowded && crowded.unit > CROWDING_GAIN * (plain?.unit ?? 0) ? crowded : plain;
  };
  const wide = best(widened(WIDE, seating.holeCards));
  if (!seating.faceDown || (wide && wide.unit >= 0.9 * em)) return wide;
  return best(widened(NARROW, seating.holeCards)) ?? wide;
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
