import { unplayed } from "../../class/assignment/Goals.js";
import { shareOut } from "../python/shareOut.js";

/** An agent whose moves vary is asked some 100,000 questions for its exploitability. */
export const SCORE_MS = 300_000;

/** @typedef {import("../../class/types.js").Task} Task */
/** @typedef {{goals: import("../../class/types.js").GoalResult[], problems: import("../types.js").Problem[]}} GoalRun */

/** @param {import("../../class/types.js").Goal} goal */
export const waiting = (goal) => ({
  ...unplayed(goal),
  summary: goal.own_opponents ? "It has your teacher’s own opponent, so it cannot run here. Hand in to see it." : "",
});

/**
 * Plays the goals on the class's practice deals. Each Python takes the next goal whenever it is free.
 * @param {import("../python/Python.js").Python[]} pythons @param {string} source @param {Task} task @param {AbortSignal} stop
 * @param {(run: GoalRun, share: number) => void} moved
 */
export async function playGoals(pythons, source, task, stop, moved) {
  const { games, memory, practice_seed: seed } = task;
  const left = task.goals.flatMap((goal, index) => (goal.own_opponents ? [] : index));
  const [count, shares] = [left.length, task.goals.map(() => 0)];
  /** @type {GoalRun} */
  const run = { goals: task.goals.map(waiting), problems: await pythons[0].ask("mistakes", { source }) };
  const report = () => stop.aborted || moved({ ...run }, shares.reduce((sum, share) => sum + share) / (count || 1));

  /** @param {import("../python/Python.js").Python} python */
  async function takeGoals(python) {
    for (let index = left.shift(); index !== undefined && !stop.aborted; index = left.shift()) {
      const { demand, own_opponents, ...goal } = task.goals[index];
      const assignment = { title: "Practice", game: task.options.variant, games, memory, goals: [goal] };
      await python.ask("begin_goal", { source, assignment, seed });
      while (shares[index] < 1 && !stop.aborted) {
        const step = await python.ask("advance", {}, goal.exploitability === undefined ? undefined : SCORE_MS);
        shares[index] = step.result ? 1 : Math.min(step.share, 0.99);
        if (step.result) {
          run.goals[index] = step.result;
          const known = new Set(run.problems.map(({ line, message }) => line + message));
          /** @type {GoalRun["problems"]} */
          const problems = step.problems;
          run.problems = [...problems.filter(({ line, message }) => !known.has(line + message)), ...run.problems];
        }
        report();
      }
    }
  }

  report();
  await shareOut(pythons, takeGoals, () => left.splice(0));
  return run;
}
