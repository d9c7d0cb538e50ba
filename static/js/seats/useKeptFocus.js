import { useLayoutEffect, useRef } from "preact/hooks";

/** When the focused control of an element is replaced, moves the focus to its new `data-main` control. Gives the element's props. */
export function useKeptFocus() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  // Read while drawing, before the old controls are removed.
  const hadFocus = ref.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    /** @type {HTMLElement | null | undefined} */ (ref.current?.querySelector("[data-main]"))?.focus({
      preventScroll: true,
    });
  });
  return { ref };
}
