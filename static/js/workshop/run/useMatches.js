import { useRef, useState } from "preact/hooks";
import { announce } from "../../ui/announce.js";
import { recallJson, remember } from "../../ui/stored.js";
import { Stopped } from "../python/Python.js";

/** How long Stop waits for a step to end by itself, which spares starting Python again. */
const GRACE_MS = 600;

/** @typedef {import("../types.js").Match} Match */
/** @typedef {import("../types.js").Settings} Settings */

/** The two latest different drafts that played to the end, the newer first. @returns {string[]} */
const playedDrafts = () => recallJson("played", []);

/** Plays matches, one at a time. @param {import("../python/Python.js").Python} python */
export function useMatches(python) {
  const [match, setMatch] = useState(/** @type {Match | null} */ (null));
  const [task, setTask] = useState("");
  const [verdict, setVerdict] = useState("");
  const [problem, setProblem] = useState("");
  const [latest, setLatest] = useState(0);
  const current = useRef(/** @type {{stopped: boolean} | null} */ (null));

  /** @param {{stopped: boolean}} own @param {string} source @param {Settings} wanted @param {(match: Match) => void} show */
  async function playOut(own, source, wanted, show) {
    const settings = { ...wanted, seed: await python.ask("start", { source, ...wanted }) };
    /** @type {import("../types.js").Game[]} */
    const games = [];
    while (!own.stopped) {
      const step = await python.ask("advance");
      if (own.stopped) break;
      games.push(...step.games);
      /** @type {Match} */
      const sofar = { ...step, source, settings, games };
      show(sofar);
      if (step.done) return sofar;
    }
    throw new Stopped();
  }

  /** Returns the match if it was played to its end. @param {(own: {stopped: boolean}) => Promise<Match>} action */
  async function guarded(action) {
    if (current.current) return null;
    const own = { stopped: false };
    current.current = own;
    for (const clear of [setVerdict, setProblem]) clear("");
    setMatch(null);
    setLatest(Date.now());
    try {
      const ended = await action(own);
      if (ended.retired) return null;
      remember("played", JSON.stringify([...new Set([ended.source, ...playedDrafts()])].slice(0, 2)));
      const place = ended.standings.find(({ seat }) => seat === 0)?.rank;
      announce(`Finished. Your agent is number ${place} of ${ended.standings.length}.`);
      return ended;
    } catch (error) {
      if (!own.stopped && !python.problem) setProblem(/** @type {Error} */ (error).message);
      return null;
    } finally {
      if (current.current === own) finish();
      if (!python.problem) python.prepare();
    }
  }

  function finish() {
    current.current = null;
    setTask("");
  }

  /** @param {{stopped: boolean}} own @param {string} source @param {Settings} settings */
  function playShown(own, source, settings) {
    setTask("Playing");
    return playOut(own, source, settings, setMatch);
  }

  return {
    match,
    task,
    running: task !== "",
    verdict,
    setVerdict,
    problem,
    /** When the latest match was asked for. */
    latest,
    /** @param {string} source @param {Settings} settings */
    play: (source, settings) => guarded((own) => playShown(own, source, settings)),

    /** Plays the last different draft, and then this one on the same deals. @param {string} source @param {Settings} settings */
    async compare(source, settings) {
      const last = playedDrafts().find((one) => one !== source);
      if (last === undefined)
        return setVerdict("There is no earlier draft to compare with. Run your agent, change it, and then compare.");
      await guarded(async (own) => {
        setTask("Playing the last draft");
        const old = await playOut(own, last, settings, () => {});
        if (old.retired) throw new Error(`The last draft cannot play with these settings. ${old.retired}`);
        const fresh = await playShown(own, source, old.settings);
        if (!fresh.retired) setVerdict((await python.ask("compare")).summary);
        return fresh;
      });
    },

    stop() {
      const own = current.current;
      if (!own) return;
      own.stopped = true;
      python.stopUnlessAnswered(GRACE_MS);
      setVerdict("Stopped.");
      finish();
    },
  };
}

/** @typedef {ReturnType<typeof useMatches>} Matches */
