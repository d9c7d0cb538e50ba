import { useState } from "preact/hooks";
import { useInterval } from "../../ui/timers.js";

/** @typedef {NonNullable<import("../types.js").Table["clock"]>} Clock */

/** The level's name and the time left in it, drawn again as that runs. @param {Clock} clock @param {() => number} now */
export function useClock({ level, on_break, ends, left }, now) {
  const [, redraw] = useState({});
  useInterval(() => redraw({}), ends !== null && 250, [ends]);
  const seconds = Math.max(0, Math.ceil(left ?? (ends ?? 0) - now()));
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return { name: on_break ? "Break" : `Level ${level}`, time };
}
