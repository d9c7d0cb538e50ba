import { useEffect, useState } from "preact/hooks";
import { useFetched } from "./useFetched.js";

/**
 * Like `useFetched`, for a `revision` that may change many times a second: one request at a time, with a rest after it.
 * @template T @param {() => Promise<T>} request @param {string} revision @param {number} restMs
 */
export function useLatest(request, revision, restMs) {
  const [asked, setAsked] = useState(revision);
  const [busy, setBusy] = useState(true);
  const fetched = useFetched(() => request().finally(() => setTimeout(() => setBusy(false), restMs)), [asked]);
  useEffect(() => {
    if (busy || asked === revision) return;
    setBusy(true);
    setAsked(revision);
  }, [busy, revision]);
  return fetched;
}
