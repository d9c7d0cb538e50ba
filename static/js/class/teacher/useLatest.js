import { useEffect, useState } from "preact/hooks";
import { useFetched } from "../../ui/useFetched.js";

const REST_MS = 700;

/**
 * Like `useFetched`, for a `revision` that may change many times a second: one request at a time, with a rest after it.
 * @template T @param {() => Promise<T>} request @param {string} revision
 */
export function useLatest(request, revision) {
  const [asked, setAsked] = useState(revision);
  const [busy, setBusy] = useState(true);
  const fetched = useFetched(() => request().finally(() => setTimeout(() => setBusy(false), REST_MS)), [asked]);
  useEffect(() => {
    if (busy || asked === revision) return;
    setBusy(true);
    setAsked(revision);
  }, [busy, revision]);
  return fetched;
}
