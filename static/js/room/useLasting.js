import { useEffect, useState } from "preact/hooks";

/** Whether a condition has held for a while, so that a blip shows nothing. @param {boolean} condition @param {number} ms */
export function useLasting(condition, ms) {
  const [lasting, setLasting] = useState(false);
  useEffect(() => {
    setLasting(false);
    if (!condition) return;
    const timer = setTimeout(() => setLasting(true), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && lasting;
}
