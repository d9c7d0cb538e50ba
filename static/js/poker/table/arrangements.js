/**
 * Ways to seat 2 to 10 agents. A point is a seat's centre, from -1 to 1 of the room that it has to move in. Each entry
 * runs clockwise from the top down the right half of the table; the left half is its mirror image.
 * @type {Record<number, string[]>}
 */
const HALVES = {
  2: ["1,0", "0,-1 0,1"],
  3: [".9,-.6 0,1", ".85,-.85 0,1"],
  4: [".7,-.92 .7,.92", ".9,-.75 .9,.75"],
  5: [".45,-1 1,.3 0,1", ".7,-.95 1,.48 0,1"],
  6: [".42,-1 1,0 .42,1", "0,-1 1,-.48 1,.48 0,1"],
  7: [".36,-1 1,-.15 .6,.97 0,1", ".58,-1 1,-.44 1,.5 0,1"],
  8: ["0,-1 .68,-.97 1,0 .68,.97 0,1", "0,-1 .6,-.97 1,0 .6,.97 0,1", ".58,-1 1,-.42 1,.42 .58,1"],
  9: [
    "0,-1 .66,-1 1,-.3 1,.42 .36,1",
    ".26,-1 .77,-.9 1,.05 .6,.97 0,1",
    ".4,-1 1,-.42 1,.38 .54,1 0,1",
    "0,-1 1,-.8 1,-.37 1,.42 .58,1",
  ],
  10: [
    "0,-1 .66,-1 1,-.35 1,.35 .66,1 0,1",
    "0,-1 .52,-1 1,-.4 1,.4 .52,1 0,1",
    ".26,-1 .78,-.92 1,0 .78,.92 .26,1",
    "0,-1 1,-.8 1,-.37 1,.37 1,.8 0,1",
  ],
};

/** Each arrangement of so many seats, clockwise. @param {number} count */
export function arrangements(count) {
  return HALVES[count].map((half) => {
    const right = half.split(" ").map((point) => point.split(",").map(Number));
    const left = right.filter(([x]) => x > 0).map(([x, y]) => [-x, y]);
    return [...right, ...left.reverse()];
  });
}
