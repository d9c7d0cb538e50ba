/**
 * Ways to seat 2 to 10 players. A point is a seat's centre, from -1 to 1 of the room that it has to move in. Each entry
 * runs clockwise from the top down the right half of the table; the left half is its mirror image.
 * @type {Record<number, string[]>}
 */
const HALVES = {
  2: ["1,0", "0,-1 0,1"],
  3: [".9,-.6 0,1", ".85,-.85 0,1", ".6,-1 0,1"],
  4: [".7,-.92 .7,.92", ".9,-.75 .9,.75", "0,-1 1,0 0,1", "0,-1 1,-.5 0,1", "0,-1 1,-.75 0,1"],
  5: [".45,-1 1,.3 0,1", ".7,-.95 1,.48 0,1", ".7,-.95 1,.6 0,1"],
  6: [".42,-1 1,0 .42,1", "0,-1 1,-.48 1,.48 0,1", "0,-1 1,-.6 1,.55 0,1", "0,-1 .95,-.8 1,.75 0,1"],
  7: [".36,-1 1,-.15 .6,.97 0,1", ".36,-1 1,-.4 1,.5 0,1", ".58,-1 1,-.44 1,.5 0,1", ".58,-1 1,-.47 1,.47 0,1"],
  8: [
    "0,-1 .68,-.97 1,0 .68,.97 0,1",
    "0,-1 .6,-.97 1,0 .6,.97 0,1",
    "0,-1 .68,-.97 1,0 .85,.9 0,1",
    ".58,-1 1,-.42 1,.42 .58,1",
    "0,-1 1,-.92 1,-.44 1,.46 0,1",
    "0,-1 1,-.97 1,-.36 1,.49 0,1",
  ],
  9: [
    "0,-1 .66,-1 1,-.3 1,.42 .36,1",
    ".26,-1 .77,-.9 1,.05 .6,.97 0,1",
    ".28,-1 .84,-.9 1,0 .85,.9 0,1",
    ".4,-1 1,-.42 1,.38 .54,1 0,1",
    "0,-1 1,-.8 1,-.37 1,.42 .58,1",
    "0,-1 1,-.95 1,-.43 1,.43 .58,1",
    ".5,-1 1,-.44 1,.43 1,.9 0,1",
    ".6,-.96 1,-.44 1,.4 1,.97 0,1",
  ],
  10: [
    "0,-1 .66,-1 1,-.35 1,.35 .66,1 0,1",
    "0,-1 .52,-1 1,-.4 1,.4 .52,1 0,1",
    "0,-1 .56,-1 1,-.38 1,.32 .75,1 0,1",
    ".26,-1 .78,-.92 1,0 .78,.92 .26,1",
    "0,-1 .5,-1 1,-.85 1,0 .85,.9 0,1",
    "0,-1 1,-.8 1,-.37 1,.37 1,.8 0,1",
    "0,-1 1,-.92 1,-.43 1,.43 1,.92 0,1",
  ],
};

/**
 * Each arrangement of so many seats, clockwise. With `bottom`, only those that put that seat in the bottom middle.
 * @param {number} count @param {number | null} bottom
 */
export function arrangements(count, bottom) {
  return HALVES[count].flatMap((half) => {
    const right = half.split(" ").map((point) => point.split(",").map(Number));
    const left = right.filter(([x]) => x > 0).map(([x, y]) => [-x, y]);
    const points = [...right, ...left.reverse()];
    if (bottom === null) return [points];
    const middle = points.findIndex(([x, y]) => x === 0 && y === 1);
    return middle < 0 ? [] : [points.map((_, seat) => points[(seat - bottom + middle + count) % count])];
  });
}
