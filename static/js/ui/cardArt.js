// The drawing of the deck, for a card of 100 by 140. Ranks are strokes, not type, so every device shows the same card.

/** Each fills 20 by 20 around the origin. @type {Record<string, string>} */
export const SUITS = {
  S: "M0-10C-3-5.5-9-2.5-9 2.4a4.3 4.3 0 0 0 8.1 2C-1 7-2 9-3.4 10h6.8C2 9 1 7 .9 4.4A4.3 4.3 0 0 0 9 2.4C9-2.5 3-5.5 0-10",
  H: "M0 10C-2.5 5-9.5 1-9.5-4.3a4.85 4.85 0 0 1 9.5-1.4 4.85 4.85 0 0 1 9.5 1.4C9.5 1 2.5 5 0 10",
  D: "M0-10.5Q3.4-4.6 8.2 0 3.4 4.6 0 10.5-3.4 4.6-8.2 0-3.4-4.6 0-10.5",
  C: "M-2.5-1.7a4.5 4.5 0 1 1 5 0A4.5 4.5 0 1 1 .9 4C1 7 2 9 3.4 10h-6.8C-2 9-1 7-.9 4a4.5 4.5 0 1 1-1.6-5.7",
};

/** Each fills 12 by 18 from the origin. @type {Record<string, string>} */
export const RANKS = {
  A: "M0 18 6 0l6 18M2 13h8",
  2: "M1 4.5C1 1.5 3.5 0 6 0s5 1.7 5 4.6C11 9.5 2 11.5 1 18h10.5",
  3: "M1.5 0H11L5.5 7c3.5 0 6 2 6 5.4S9 18 6 18c-2.3 0-4.2-1-5.2-3",
  4: "M9 18V0L0 13h12.5",
  5: "M10.5 0h-8l-.8 8c4.3-2.7 9.8-1 9.8 4.2 0 6.3-8 7.8-10.7 3.1",
  6: "M9.5.3C4-1 .7 4 .7 12.4a5.4 5.6 0 1 0 10.8 0 5.4 5.4 0 1 0-10.8 0",
  7: "M.5 0h11C7.5 5.5 5.3 11 4.8 18",
  8: "M6 8.2A4.4 4.1 0 1 1 6 0a4.4 4.1 0 1 1 0 8.2A5.3 4.9 0 1 0 6 18a5.3 4.9 0 1 0 0-9.8",
  9: "M2.5 17.7C8 19 11.3 14 11.3 5.6a5.4 5.6 0 1 0-10.8 0 5.4 5.4 0 1 0 10.8 0",
  10: "M-1.2 0v18M4.5 4.5a4.3 4.5 0 0 1 8.6 0v9a4.3 4.5 0 0 1-8.6 0z",
  J: "M5.5 0H10v13c0 6.7-8.7 6.7-8.7 0",
  Q: "M.3 6a5.7 6 0 0 1 11.4 0v6A5.7 6 0 0 1 .3 12zM7 13l5.5 6",
  K: "M1 0v18M11 0 1 11.5m4-4L11.5 18",
};

/** @param {...number} heights @returns {number[][]} */
const sides = (...heights) =>
  heights.flatMap((y) => [
    [34, y],
    [66, y],
  ]);
/** @param {...number} heights @returns {number[][]} */
const middle = (...heights) => heights.map((y) => [50, y]);

/** @type {Record<string, number[][]>} */
export const PIPS = {
  2: middle(30, 110),
  3: middle(30, 70, 110),
  4: sides(30, 110),
  5: [...sides(30, 110), ...middle(70)],
  6: sides(30, 70, 110),
  7: [...sides(30, 70, 110), ...middle(50)],
  8: [...sides(30, 70, 110), ...middle(50, 90)],
  9: [...sides(28, 56, 84, 112), ...middle(70)],
  10: [...sides(28, 56, 84, 112), ...middle(42, 98)],
};

const GOLD = "#dda93c";
const BLUE = "#27477d";
const INK = "#22252c";
const SUIT = "currentColor";
const FACE = ["#fbe3c6", "M42 32h16v10a8 9.5 0 0 1-16 0z"];
const EYES = [INK, "M45 38.5h3v1.7h-3zm7 0h3v1.7h-3z"];
const ROBE = [SUIT, "M26 70v-6c1-8 10-11 18-13h12c8 2 17 5 18 13v6z"];

/** The upper half of each court figure, as layers of colour and outline. @type {Record<string, string[][]>} */
export const COURTS = {
  K: [
    ROBE,
    [GOLD, "M35 54l7-2.5L50 64l8-12.5 7 2.5-10 16H45z"],
    [BLUE, "M39 31h22l3 18H36z"],
    FACE,
    [BLUE, "M42 42l4 2.5 4-1.5 4 1.5 4-2.5c0 8-4 13-8 17-4-4-8-9-8-17m5 5 3 1.5 3-1.5z"],
    [GOLD, "M39 34l-3-15 8 6 6-9 6 9 8-6-3 15z"],
    [SUIT, "M50 25.5l2.5 3.3L50 32l-2.5-3.2z"],
    EYES,
  ],
  Q: [
    [GOLD, "M40 32h20c5 8 2 14 8 24H32c6-10 3-16 8-24"],
    ROBE,
    [BLUE, "M36 54l8-3h12l8 3-14 16z"],
    [FACE[0], "M46 48h8l3 6-7 7-7-7z"],
    FACE,
    [SUIT, "M40 34l-2-11 6 4 6-8 6 8 6-4-2 11q-10-3-20 0m7 12q3-1.5 6 0-3 3-6 0"],
    [GOLD, "M50 15l2.3 2.5L50 20l-2.3-2.5zm0 10 2 2.5-2 2.5-2-2.5z"],
    EYES,
  ],
  J: [
    ROBE,
    [BLUE, "M43 52h14v18H43z"],
    [GOLD, "M39 32h22l2 15H37zm2 18 9 4 9-4 2 4-11 5-11-5zm9 11 2.5 3-2.5 3-2.5-3z"],
    FACE,
    [GOLD, "M55 27c1-8 8-11 16-10-2 7-8 11-16 10"],
    [BLUE, "M39 35c-7-7 1-13 12-12s16 6 10 12z"],
    [SUIT, "M39 32h22v3H39zm8.5 14h5q-2.5 2.2-5 0"],
    EYES,
  ],
};
