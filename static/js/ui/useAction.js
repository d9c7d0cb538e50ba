import { useState } from "preact/hooks";

/** Runs one action at a time, and keeps the message of whatever the last one threw. */
export function useAction() {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  /** @param {() => Promise<unknown>} action */
  const run = async (action) => {
    if (busy) return;
    setBusy(true);
    setProblem("");
    await action().catch((error) => setProblem(error.message));
    setBusy(false);
  };
  return { busy, problem, run };
}
