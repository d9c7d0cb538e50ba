import { useEffect, useState } from "preact/hooks";
import { toast } from "../ui/toast.js";

const RETRY_MS = 500;

/** @typedef {{key: string, text: string, seq: number}} Unsent */

/**
 * This person's draft, and their chat messages on the way. With no answer a message is sent again under the same key,
 * which the server takes only once. Only a refused message returns to the draft.
 * @param {Pick<import("./types.js").Room<any>, "request" | "online" | "state">} room
 */
export function useOutbox({ request, online, state }) {
  const [draft, setDraft] = useState("");
  const [unsent, setUnsent] = useState(/** @type {Unsent[]} */ ([]));
  const [tries, setTries] = useState(0);
  const first = unsent[0];
  useEffect(() => {
    if (!first || !online) return;
    let current = true;
    request("chat", { text: first.text, key: first.key }).then(({ error }) => {
      if (!current) return;
      if (error?.code === "timeout" || error?.code === "offline") {
        setTimeout(() => setTries((count) => count + 1), RETRY_MS);
        return;
      }
      setUnsent((waiting) => waiting.filter((message) => message !== first));
      if (!error) return;
      toast(error.message);
      setDraft((since) => `${first.text} ${since}`.trim());
    });
    return () => {
      current = false;
    };
  }, [first, online, tries]);
  const send = () => {
    if (!draft.trim()) return;
    setUnsent((waiting) => [...waiting, { key: Math.random().toString(36).slice(2), text: draft, seq: state.seq }]);
    setDraft("");
  };
  return { draft, setDraft, unsent, send };
}
