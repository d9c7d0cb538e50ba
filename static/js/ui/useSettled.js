import { useLayoutEffect, useMemo, useState } from "preact/hooks";

/** Longer than the gap in a double click, and about as long as it takes to notice a change. */
export const SETTLE_MS = 350;

/**
 * False for a moment after a control appears or its meaning changes: a press in that time was meant for something else.
 * @param {unknown} [meaning]
 */
export function useSettled(meaning) {
  const version = useMemo(() => ({}), [meaning]);
  const [settled, setSettled] = useState(/** @type {object | null} */ (null));
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(version), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [version]);
  return settled === version;
}
