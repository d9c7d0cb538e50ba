import { useRef, useState } from "preact/hooks";
import { reducedMotion } from "../ui/motion.js";
import { nextFrame } from "./frames.js";
import { isIn, seatOf } from "./hands.js";

/** @typedef {import("./types.js").Table} Table */

const RESULT_MS = 3000;
/** A turn shorter than this has no time to spare for the last round's result. */
const SHORT_TURN_SECONDS = 10;

/** Whether the table has gone on from this finished round towards the next. @param {Table} finished @param {Table} latest */
const movedOn = (finished, latest) => latest.round > finished.round || Boolean(latest.fair.next?.sealed);

/** @param {Table} finished @param {Table} latest @param {string} me */
function mayHold(finished, latest, me) {
  const [before, now] = [seatOf(finished, me), seatOf(latest, me)];
  const dealtIn = latest.round > finished.round && Boolean(now?.hands.length);
  const joined = (before && isIn(before)) || (latest.rules === "casino" && (dealtIn || Boolean(now?.bet)));
  return !joined && !document.hidden && !(dealtIn && latest.options.turn_seconds < SHORT_TURN_SECONDS);
}

/**
 * The table to draw now. It trails the server's while cards are on their way, and keeps a result on show long enough
 * to be read (`holding`), however soon the others play on. `skipResult` is for a viewer who plays on too.
 * @param {Table} latest @param {string} me
 */
export function useAnimatedTable(latest, me) {
  const [, redraw] = useState({});
  const frame = useRef({ table: latest, showing: false });
  const result = useRef(/** @type {{table: Table, read: boolean, timer?: number} | null} */ (null));

  const last = result.current;
  const holding = Boolean(last && !last.read && movedOn(last.table, latest) && mayHold(last.table, latest, me));
  if (!holding) {
    if (latest.phase !== "done") result.current = null;
    else if (last?.table.round === latest.round) last.table = latest;
    else result.current = { table: latest, read: false };
  }
  const target = holding && last ? last.table : latest;

  if (!frame.current.showing && frame.current.table !== target) {
    // Timers are slow in a hidden tab, and its title must still say whose turn it is.
    const next = reducedMotion() || document.hidden ? null : nextFrame(frame.current.table, target);
    frame.current = { table: next?.table ?? target, showing: Boolean(next) };
    if (next) {
      setTimeout(() => {
        frame.current.showing = false;
        redraw({});
      }, next.ms);
    }
  }

  const shown = result.current;
  if (shown && frame.current.table === shown.table) {
    shown.timer ??= window.setTimeout(() => {
      shown.read = true;
      redraw({});
    }, RESULT_MS);
  }
  const skipResult = () => {
    if (result.current) result.current.read = true;
  };
  return { table: frame.current.table, holding, skipResult };
}
