import { useLayoutEffect, useRef } from "preact/hooks";

/** When the focused control of an element is replaced, moves the focus to its new `data-main` control. Gives the element's props. */
export function useKeptFocus() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  // Read while drawing, before the old controls are removed.
  const focused = ref.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    if (!focused || document.activeElement !== document.body) return;
    const main = /** @type {HTMLElement | null | undefined} */ (ref.current?.querySelector("[data-main]"));
    // After a click, keys still go to the game and not to the control.
    main?.toggleAttribute("data-pointed", focused.hasAttribute("data-pointed"));
    main?.focus({ preventScroll: true });
  });
  return { ref };
}
