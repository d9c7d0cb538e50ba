// Timers that start afresh whenever their `inputs` change, and end with the component. With `ms` false, none runs.
import { useEffect } from "preact/hooks";

/** @param {() => unknown} action @param {number | false} ms @param {unknown[]} inputs */
export function useTimeout(action, ms, inputs) {
  useEffect(() => {
    if (ms === false) return;
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  }, inputs);
}

/** @param {() => unknown} action @param {number | false} ms @param {unknown[]} inputs */
export function useInterval(action, ms, inputs) {
  useEffect(() => {
    if (ms === false) return;
    const timer = setInterval(action, ms);
    return () => clearInterval(timer);
  }, inputs);
}
