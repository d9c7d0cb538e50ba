import { useEffect, useState } from "preact/hooks";

/** @template T @typedef {{reply: T | null, problem: string, retry: () => void}} Fetched */

/**
 * The reply to a request that is made again whenever `inputs` change. The last reply stays until the next arrives.
 * @template T @param {() => Promise<T>} request @param {unknown[]} inputs @returns {Fetched<T>}
 */
export function useFetched(request, inputs) {
  const [reply, setReply] = useState(/** @type {T | null} */ (null));
  const [problem, setProblem] = useState("");
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    setProblem("");
    request().then(
      (fresh) => wanted && setReply(fresh),
      (refusal) => wanted && setProblem(refusal.message),
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, attempt]);
  return { reply, problem, retry: () => setAttempt(attempt + 1) };
}
