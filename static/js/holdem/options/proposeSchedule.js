/** @typedef {import("../types.js").Level} Level */

export const MOST_LEVELS = 60;
export const MOST_CHIPS = 1_000_000_000;
/** A common rule of thumb: a tournament ends when all its chips make about this many big blinds. */
const LAST_BIG_BLINDS = 20;
const SPARE_LEVELS = 2;
const BREAK_MINUTES = 5;
const ROUND_NUMBERS = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10];

/** The nearest that is easy to say. @param {number} chips */
function rounded(chips) {
  const unit = 10 ** Math.floor(Math.log10(chips));
  const choices = ROUND_NUMBERS.map((each) => each * unit).filter(Number.isInteger);
  return choices.reduce((best, each) => (Math.abs(each - chips) < Math.abs(best - chips) ? each : best));
}

/**
 * Levels that grow evenly from the `first`, to end a full table's tournament in about `hours`, with a break each hour.
 * @param {Level} first @param {import("../types.js").Options} options @param {number} hours @returns {Level[]}
 */
export function proposeSchedule(first, { chips, seats, level_minutes }, hours) {
  const start = first.big_blind || first.ante;
  if (!(start > 0 && chips > 0 && seats > 0 && level_minutes > 0 && hours > 0)) return [first];
  const perBreak = Math.max(1, Math.round(60 / level_minutes));
  const fitting = Math.round((hours * 60) / (level_minutes + BREAK_MINUTES / perBreak));
  const count = Math.min(Math.max(fitting, 2), MOST_LEVELS - SPARE_LEVELS);
  const growth = Math.max((chips * seats) / LAST_BIG_BLINDS / start, 2) ** (1 / (count - 1));
  // The big blind stays the same multiple of the small one.
  const ratio = first.small_blind > 0 ? first.big_blind / first.small_blind : 0;
  return Array.from({ length: count + SPARE_LEVELS }, (_, index) => {
    /** @param {number} least */
    const grown = (least) => (least > 0 && index > 0 ? Math.max(least, rounded(least * growth ** index)) : least);
    const small_blind = Math.min(grown(first.small_blind), MOST_CHIPS);
    return {
      small_blind,
      big_blind: Math.min(Math.round(small_blind * ratio), MOST_CHIPS),
      ante: Math.min(grown(first.ante), MOST_CHIPS),
      break_minutes: (index + 1) % perBreak === 0 && index + 1 < count ? BREAK_MINUTES : 0,
    };
  });
}
