import { useLayoutEffect, useState } from "preact/hooks";

/** The full-screen view. Where a browser has no full screen, it fills the window. @returns {[boolean, () => void]} */
export function useProjector() {
  const [projecting, setProjecting] = useState(false);
  useLayoutEffect(() => {
    if (!projecting) return;
    const page = document.documentElement;
    const listening = new AbortController();
    const { signal } = listening;
    page.dataset.bare = "";
    page.requestFullscreen?.().catch(() => {});
    const awake = navigator.wakeLock?.request("screen").catch(() => null);
    addEventListener("fullscreenchange", () => document.fullscreenElement || setProjecting(false), { signal });
    addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && setProjecting(false),
      { signal },
    );
    return () => {
      listening.abort();
      delete page.dataset.bare;
      if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
      awake?.then((lock) => lock?.release());
    };
  }, [projecting]);
  return [projecting, () => setProjecting((on) => !on)];
}
