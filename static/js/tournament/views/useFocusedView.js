import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * When one view replaces another, shows its top and gives its heading the focus that would otherwise be lost.
 * @param {string} view @returns a ref for the element around the views
 */
export function useFocusedView(view) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const shown = useRef(view);
  useLayoutEffect(() => {
    if (shown.current === view) return;
    shown.current = view;
    element.current?.scrollIntoView();
    if (document.activeElement === document.body) element.current?.querySelector("h2")?.focus({ preventScroll: true });
  }, [view]);
  return element;
}
