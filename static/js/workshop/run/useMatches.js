import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../../ui/announce.js";
import { playBlocks } from "./playBlocks.js";
import { playGoals, SCORE_MS } from "./playGoals.js";

/** How long Stop waits for a step to end by itself, which spares starting Python again. */
const GRACE_MS = 600;
/** Drawing takes processor time from the games. */
const DRAW_MS = 400;
const WARM_UP = { games: 600, seed: "0", memory: null };

/** @typedef {import("../types.js").Match} Match */
/** @typedef {import("../types.js").Run} Run */
/** @typedef {import("../types.js").Settings} Settings */
/** What is shown for one draft. `latest` is when it was asked for, and `problems` are those of goals that were run after the match. @typedef {{match: Match | null, goals: import("../../class/types.js").GoalResult[] | null, problems: import("../types.js").Problem[] | null, verdict: string, problem: string, latest: number}} Shown */

/** @type {Shown} */
const NOTHING = { match: null, goals: null, problems: null, verdict: "", problem: "", latest: 0 };

/** @param {number} time */
const clock = (time) =>
  new Date(time).toLocaleString("en", {
    weekday: "short",
    hour: "2-digit",
    minute: "2-digit",
    second: "2-digit",
    hourCycle: "h23",
  });

/**
 * Plays matches, one at a time, and keeps each draft's last one.
 * @param {import("../python/Python.js").Python[]} pythons @param {import("../write/useDrafts.js").Drafts} drafts
 * @param {Settings & {source: string}} sample A match like the first that will be asked for.
 */
export function useMatches(pythons, drafts, sample) {
  const [python] = pythons;
  const [shown, setShown] = useState(/** @type {Record<string, Shown>} */ ({}));
  const [task, setTask] = useState({ text: "", count: 0, total: 0 });
  const current = useRef(/** @type {{control: AbortController, draft: string} | null} */ (null));
  const warming = useRef(new AbortController()).current;

  // A Python's first games are its slowest: it builds tables, and the browser compiles it. They are played unseen.
  useEffect(() => {
    const warmUp = async () => {
      if (!(await python.prepare())) return;
      const plan = await python.ask("plan", { ...sample, ...WARM_UP });
      await Promise.all(pythons.map((one) => playBlocks([one], sample.source, plan, warming.signal, () => {})));
    };
    warmUp().catch(() => {});
  }, []);

  /** @param {string} draft @param {Partial<Shown>} change */
  const show = (draft, change) => setShown((all) => ({ ...all, [draft]: { ...NOTHING, ...all[draft], ...change } }));

  /**
   * @param {Run} run @param {{plan: import("../types.js").Plan, asked: number}} planned @param {AbortSignal} stop
   * @param {boolean} visible @returns {Promise<Match>}
   */
  async function playOut({ source, time }, { plan, asked }, stop, visible) {
    const total = plan.blocks * plan.memory * plan.names.length;
    const text = `Playing ${drafts.name}${visible ? "" : ` as it was on ${clock(time)}`}`;
    setTask({ text, count: 0, total });
    const mistakes = await python.ask("mistakes", { source });
    /** @param {import("../types.js").Played} played @returns {Promise<Match>} */
    const draw = async (played) => {
      const { totals: blocks, retired, count } = played;
      const standings = blocks.length > 1 ? await python.ask("standings", { names: plan.names, blocks, retired }) : [];
      const match = {
        ...played,
        problems: [...played.problems, ...mistakes],
        source,
        time,
        plan,
        asked,
        total,
        standings,
      };
      if (!stop.aborted) setTask({ text, count, total });
      if (!stop.aborted && visible) show(drafts.key, { match });
      return match;
    };
    let drawn = Date.now();
    /** @type {Promise<unknown>} */
    let drawing = Promise.resolve();
    const played = await playBlocks(pythons, source, plan, stop, (sofar) => {
      if (Date.now() < drawn + DRAW_MS) return;
      drawn = Date.now();
      drawing = drawing.then(() => draw(sofar())).catch(() => {});
    });
    await drawing;
    return draw(played);
  }

  /** Does one thing at a time, and shows what goes wrong. @template T @param {(stop: AbortSignal) => Promise<T>} action */
  async function guarded(action) {
    if (current.current) return null;
    const own = { control: new AbortController(), draft: drafts.key };
    current.current = own;
    warming.abort();
    setTask({ text: `Playing ${drafts.name}`, count: 0, total: 0 });
    show(own.draft, { problems: null, verdict: "", problem: "", latest: Date.now() });
    try {
      return await action(own.control.signal);
    } catch (error) {
      if (!own.control.signal.aborted && !python.problem)
        show(own.draft, { problem: /** @type {Error} */ (error).message });
      return null;
    } finally {
      if (current.current === own) finish();
      if (!python.problem) python.prepare();
    }
  }

  function finish() {
    current.current?.control.abort();
    current.current = null;
    for (const one of pythons) one.stopUnlessAnswered(GRACE_MS);
    setTask({ text: "", count: 0, total: 0 });
  }

  /** Plays the text in the editor. @param {Parameters<typeof playOut>[1]} planned @param {AbortSignal} stop */
  async function playDraft(planned, stop, run = { source: drafts.text(), time: Date.now() }) {
    const match = await playOut(run, planned, stop, true);
    if (match.retired) return match;
    drafts.noteRun(run);
    const place = match.standings.find(({ seat }) => seat === 0)?.rank;
    announce(`Finished. Your agent is number ${place} of ${match.standings.length}.`);
    return match;
  }

  /** In a small game, adds the exploitability to the match on show. @param {Match} match @param {AbortSignal} stop */
  async function addScore(match, stop) {
    if (!match.plan.small || match.faults || match.score) return;
    setTask({ text: `Finding the best opponent of ${drafts.name}`, count: 0, total: 0 });
    const score = await python.ask("exploitability", { source: match.source, game: match.plan.game }, SCORE_MS);
    if (!stop.aborted) show(drafts.key, { match: { ...match, score } });
  }

  const own = shown[drafts.key] ?? NOTHING;
  return {
    ...own,
    task,
    running: task.text !== "",
    /** @param {string} verdict */
    setVerdict: (verdict) => show(drafts.key, { verdict }),

    /** Resolves with null if it was stopped. @param {Settings} settings */
    play: (settings, scored = true) =>
      guarded(async (stop) => {
        const run = { source: drafts.text(), time: Date.now() };
        show(drafts.key, { match: null });
        const plan = await python.ask("plan", { ...settings, source: run.source });
        stop.throwIfAborted();
        const match = await playDraft({ plan, asked: settings.games }, stop, run);
        if (scored) await addScore(match, stop);
        return match;
      }),

    /** @param {import("../../class/types.js").Task} task */
    runGoals: (task) =>
      guarded((stop) =>
        playGoals(pythons, drafts.text(), task, stop, (run, share) => {
          setTask({ text: `Playing the goals with ${drafts.name}`, count: share, total: 0 });
          show(drafts.key, run);
        }),
      ),

    /** Sets this draft's text against its last different one that was run, in the match that is on show. */
    compare() {
      const { match } = own;
      const source = drafts.text();
      const earlier = drafts.runs().find((run) => run.source !== source);
      if (!match || !earlier) {
        const verdict = `There is no earlier run of ${drafts.name} to compare with. Change it, and then compare.`;
        return show(drafts.key, { verdict });
      }
      /** @param {Run} run */
      const onShow = (run) => run.source === match.source && match.totals.length === match.plan.blocks && match;
      guarded(async (stop) => {
        const old = onShow(earlier) || (await playOut(earlier, match, stop, false));
        if (old.retired) throw new Error(`The earlier ${drafts.name} cannot play this match. ${old.retired}`);
        const run = { source, time: Date.now() };
        const fresh = onShow(run) || (await playDraft(match, stop, run));
        if (fresh.retired) return;
        const labels = [`${drafts.name} of ${clock(earlier.time)}`, `${drafts.name} as it is now`];
        const verdict = await python.ask("compare", { plan: match.plan, labels, blocks: [old.totals, fresh.totals] });
        show(drafts.key, { verdict });
        await addScore(fresh, stop);
      });
    },

    stop() {
      if (!current.current) return;
      show(current.current.draft, { verdict: "Stopped." });
      finish();
    },
  };
}

/** @typedef {ReturnType<typeof useMatches>} Matches */
