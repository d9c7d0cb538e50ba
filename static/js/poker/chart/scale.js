/** Round whole numbers from `low` to `high`, about `wanted` of them. @param {number} low @param {number} high @param {number} wanted */
export function ticks(low, high, wanted) {
  const rough = Math.max(1, (high - low) / Math.max(2, wanted));
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/**
 * Moves labels apart until they are `gap` from each other, keeping their order and staying above `bottom`.
 * @param {number[]} places @param {number} gap @param {number} top @param {number} bottom
 */
export function spread(places, gap, top, bottom) {
  const order = [...places.keys()].sort((a, b) => places[a] - places[b]);
  const down = [...places];
  const up = [...places];
  order.forEach((label, rank) => {
    down[label] = Math.max(places[label], rank ? down[order[rank - 1]] + gap : top);
  });
  order.reverse().forEach((label, rank) => {
    up[label] = Math.min(places[label], rank ? up[order[rank - 1]] - gap : bottom);
  });
  // The mean of pushing down and pushing up centres a crowd on where it wanted to be.
  const moved = places.map((_, label) => (down[label] + up[label]) / 2);
  order.forEach((label, below) => {
    const above = order.length - 1 - below;
    moved[label] = Math.min(Math.max(moved[label], top + above * gap), bottom - below * gap);
  });
  return moved;
}
