import { useRef, useState } from "preact/hooks";
import { useTimeout } from "../../ui/timers.js";

const LAST_RESULT_MS = 3000;

/**
 * The last game's result ends the tournament. Whoever was following that game gets a moment to see it before the report.
 * @param {import("../types.js").Table} table @returns whether that moment is now
 */
export function useLastResult(table) {
  const followed = useRef(0);
  const [over, setOver] = useState(false);
  const done = table.phase === "done";
  if (!done) followed.current = table.finishing || table.event === "payout" ? 0 : table.number;
  const looking = done && !over && table.event === "payout" && followed.current === table.number;
  useTimeout(() => setOver(true), looking && LAST_RESULT_MS / Math.max(1, table.speed), [looking]);
  return looking;
}
