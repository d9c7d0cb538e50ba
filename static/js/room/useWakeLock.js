import { useEffect } from "preact/hooks";
import { recall, remember } from "../ui/stored.js";
import { toast } from "../ui/toast.js";

/** Keeps the screen on. Browsers allow that only on https, so elsewhere a phone's owner is told, once. @param {boolean} wanted */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted) return;
    if (!navigator.wakeLock) {
      if (navigator.maxTouchPoints > 0 && !recall("sleepWarned", "sessionStorage")) {
        remember("sleepWarned", "yes", "sessionStorage");
        toast("Your screen may sleep during play. Raise its auto-lock time.", { urgent: false });
      }
      return;
    }
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    let held;
    // The browser lets go whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) held = navigator.wakeLock.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      held?.then((lock) => lock?.release());
    };
  }, [wanted]);
}
