import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Hears these events of the window for as long as the component is drawn.
 * @template {keyof WindowEventMap} T @param {T[]} types @param {(event: WindowEventMap[T]) => unknown} handler
 */
export function useListener(types, handler) {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of types) addEventListener(type, (event) => latest.current(event), listening);
    return () => listening.abort();
  }, []);
}
