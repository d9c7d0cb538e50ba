import { useLayoutEffect, useRef } from "preact/hooks";

const onDialogEntry = () => history.state?.dialog === true;

/**
 * Makes the browser's Back close what is open, and not leave the page.
 * The history entry stays after a close by other means, since removing it would race with the next dialog.
 * Back then passes through it.
 * @param {boolean} open @param {() => void} close
 */
export function useBackToClose(open, close) {
  const latest = useRef({ open, close });
  latest.current = { open, close };
  const entryUrl = useRef(onDialogEntry() ? location.href : "");
  useLayoutEffect(() => {
    if (!open || onDialogEntry()) return;
    history.pushState({ dialog: true }, "");
    entryUrl.current = location.href;
  }, [open]);
  useLayoutEffect(() => {
    const moved = () => {
      const wentBack = entryUrl.current === location.href && !onDialogEntry();
      entryUrl.current = onDialogEntry() ? location.href : "";
      if (latest.current.open) latest.current.close();
      else if (wentBack) history.back();
    };
    addEventListener("popstate", moved);
    return () => removeEventListener("popstate", moved);
  }, []);
}
