import { useEffect, useRef } from "preact/hooks";
import { listed } from "../../poker/wording.js";
import { announce } from "../../ui/announce.js";
import { amount, plural } from "../../ui/format.js";
import { hideCards } from "../table/hideCards.js";
import { usePreference } from "../views/usePreference.js";

/** @typedef {import("../types.js").Table} Table */

/** Between two results: about the time that it takes to hear one and go back to reading. */
const QUIET_MS = 10_000;
const FASTEST_NARRATED = 2;

/** @param {Table} table @param {string} one @param {string} many */
function leaders({ standings }, one, many) {
  const first = standings.filter(({ rank }) => rank === 1);
  return `${listed(first.map(({ agent }) => agent))} ${first.length > 1 ? many : one} with ${plural(first[0].chips, "chip")}.`;
}

/** @param {Table} table @param {Table["phase"]} before */
function phaseUpdate(table, before) {
  if (table.phase === "done") return `The tournament is over. ${leaders(table, "wins", "tie")}`;
  if (table.phase === "paused") return "Paused.";
  return before === "waiting" ? "The tournament has started." : "Resumed.";
}

/**
 * Tells a screen reader of each change of phase, of each step that the host takes, and of a result now and then.
 * Every move, a second apart for an hour, would drown the page, so that is for those who ask.
 * @param {Table} table @param {boolean} cardsHidden @param {boolean} watching
 */
export function useSpokenUpdates(table, cardsHidden, watching) {
  const [narrated] = usePreference("narrated");
  const told = useRef({ table, resultAt: -QUIET_MS }).current;
  useEffect(() => {
    const before = told.table;
    told.table = table;
    if (table.phase !== before.phase) announce(phaseUpdate(table, before.phase));
    const moved = table.number !== before.number || table.frame !== before.frame;
    if (!moved || !watching || table.finishing || table.phase === "done") return;
    const { commentary } = cardsHidden ? hideCards(table) : table;
    if (table.phase === "paused" || (narrated && table.speed <= FASTEST_NARRATED)) {
      announce(commentary);
    } else if (table.event === "payout" && performance.now() - told.resultAt >= QUIET_MS) {
      told.resultAt = performance.now();
      announce(`Game ${amount(table.number)}: ${commentary} ${leaders(table, "leads", "lead")}`);
    }
  }, [table.phase, table.number, table.frame]);
}
