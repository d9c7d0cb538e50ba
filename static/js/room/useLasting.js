import { useEffect, useState } from "preact/hooks";
import { useTimeout } from "../ui/timers.js";

/** Whether a condition has held for a while, so that a blip shows nothing. @param {boolean} condition @param {number} ms */
export function useLasting(condition, ms) {
  const [lasting, setLasting] = useState(false);
  useEffect(() => setLasting(false), [condition]);
  useTimeout(() => setLasting(true), condition && ms, [condition]);
  return condition && lasting;
}
