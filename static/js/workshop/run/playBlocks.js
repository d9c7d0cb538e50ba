import { Stopped } from "../python/Python.js";
import { shareOut } from "../python/shareOut.js";

const MOST_PROBLEMS = 10;

/** @typedef {import("../types.js").Played} Played */
/** @typedef {Omit<Played, "count" | "totals"> & {totals: object | null}} Block */

/** The blocks up to the first that is not whole, as one. So the number of Pythons changes nothing. @param {Block[]} started @returns {Played} */
function joined(started) {
  const open = started.findIndex(({ totals }) => !totals);
  const blocks = open < 0 ? started : started.slice(0, open + 1);
  /** @type {import("../types.js").Game[]} */
  const games = [];
  for (const block of blocks) {
    const before = games.at(-1)?.chips;
    for (const game of block.games) {
      const chips = game.chips.map((won, seat) => won + (before?.[seat] ?? 0));
      games.push({ ...game, chips, net: chips[0] - (games.at(-1)?.chips[0] ?? 0) });
    }
  }
  /** @type {Map<string, import("../types.js").Problem>} */
  const problems = new Map();
  for (const one of blocks.flatMap((block) => block.problems)) {
    if (!problems.has(one.line + one.message)) problems.set(one.line + one.message, one);
  }
  return {
    games,
    count: started.reduce((sum, block) => sum + block.games.length, 0),
    totals: blocks.flatMap(({ totals }) => (totals ? [totals] : [])),
    retired: blocks.at(-1)?.retired ?? null,
    faults: blocks.reduce((sum, block) => sum + block.faults, 0),
    problems: [...problems.values()].slice(0, MOST_PROBLEMS),
    prints: blocks.map((block) => block.prints).join(""),
    bytes_left_out: blocks.reduce((sum, block) => sum + block.bytes_left_out, 0),
  };
}

/**
 * Plays a plan to its end, or until the draft is retired. Each Python takes the next block whenever it is free.
 * @param {import("../python/Python.js").Python[]} pythons
 * @param {string} source @param {import("../types.js").Plan} plan @param {AbortSignal} stop
 * @param {(sofar: () => Played) => void} moved
 */
export async function playBlocks(pythons, source, plan, stop, moved) {
  /** @type {Block[]} */
  const blocks = [];
  let end = plan.blocks;
  const sofar = () => joined(blocks);

  /** @param {import("../python/Python.js").Python} python */
  async function takeBlocks(python) {
    while (blocks.length < end && !stop.aborted) {
      /** @type {Block} */
      const block = { games: [], totals: null, retired: null, faults: 0, problems: [], prints: "", bytes_left_out: 0 };
      const number = blocks.push(block) - 1;
      await python.ask("begin", { ...plan, source, block: number });
      while (!block.totals && !block.retired && number < end && !stop.aborted) {
        const step = await python.ask("advance");
        Object.assign(block, step, { games: block.games.concat(step.games) });
        if (block.retired) end = Math.min(end, number + 1);
        moved(sofar);
      }
    }
  }

  await shareOut(pythons, takeBlocks, () => {
    end = 0;
  });
  if (stop.aborted) throw new Stopped();
  return sofar();
}
