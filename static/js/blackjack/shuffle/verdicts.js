import { useLayoutEffect, useState } from "preact/hooks";
import { witness } from "./witness.js";

export const MARKS = { pending: "shield", verified: "shieldCheck", failed: "warning" };

const IN_USE = "The seed is revealed, and checked here, when this deck is retired.";

/** How each deck that this page has seen in play stands, latest first but for any that failed. */
export function useVerdicts() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const listener = () => redraw({});
    witness.listeners.add(listener);
    return () => witness.listeners.delete(listener);
  }, []);
  return witness.notes
    .filter(({ tables, verdict }) => tables.length > 0 || verdict)
    .map(({ deck, commitment, verdict }) => ({
      deck,
      commitment,
      status: verdict?.status ?? "pending",
      reason: verdict?.reason ?? IN_USE,
    }))
    .sort((a, b) => +(b.status === "failed") - +(a.status === "failed") || b.deck - a.deck);
}
