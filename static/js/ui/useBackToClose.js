import { useLayoutEffect, useRef } from "preact/hooks";

const onDialogEntry = () => history.state?.dialog === true;

/** How to close each thing that is open, the topmost last. They share one history entry. @type {{current: () => void}[]} */
const opened = [];
let entryUrl = onDialogEntry() ? location.href : "";

function addEntry() {
  if (onDialogEntry()) return;
  history.pushState({ dialog: true }, "");
  entryUrl = location.href;
}

function moved() {
  const wentBack = entryUrl === location.href && !onDialogEntry();
  entryUrl = onDialogEntry() ? location.href : "";
  if (opened.length > 1) addEntry();
  if (opened.length > 0) opened.at(-1)?.current();
  else if (wentBack) history.back();
}

addEventListener("popstate", moved);

/**
 * Makes the browser's Back close what is drawn, and not leave the page.
 * The history entry stays after a close by other means, since removing it would race with the next dialog.
 * Back then passes through it.
 * @param {() => void} close
 */
export function useBackToClose(close) {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    opened.push(latest);
    addEntry();
    return () => void opened.splice(opened.indexOf(latest), 1);
  }, []);
}
