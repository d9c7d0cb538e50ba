import { useRef, useState } from "preact/hooks";
import { reducedMotion } from "../ui/motion.js";
import { nextFrame } from "./frames.js";

/** The table to draw now, which trails the server's while cards are on their way. @param {import("./types.js").Table} target */
export function useAnimatedTable(target) {
  const [, redraw] = useState({});
  const frame = useRef({ table: target, held: false });
  if (!frame.current.held && frame.current.table !== target) {
    // A hidden tab's timers crawl, and its title must still say whose turn it is.
    const next = reducedMotion() || document.hidden ? null : nextFrame(frame.current.table, target);
    frame.current = { table: next?.table ?? target, held: Boolean(next) };
    if (next) {
      setTimeout(() => {
        frame.current.held = false;
        redraw({});
      }, next.ms);
    }
  }
  return frame.current.table;
}
