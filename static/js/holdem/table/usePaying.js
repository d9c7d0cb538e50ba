import { useEffect, useState } from "preact/hooks";
import { useTimeout } from "../../ui/timers.js";

const POT_MS = 1500;

/**
 * Where the pots have different winners, they are paid one at a time, from the last side pot to the main pot.
 * Gives the index of the one on show, or null.
 * @param {import("../types.js").Moment} table
 */
export function usePaying({ number, pots }) {
  const steps = pots.flatMap((pot, index) => (`${pot.winners}` === `${pots[index - 1]?.winners}` ? [] : [index]));
  const hand = steps.length > 1 ? number : null;
  const [progress, setProgress] = useState({ hand, paid: 0 });
  const paid = progress.hand === hand ? progress.paid : 0;
  useEffect(() => void (hand === null && setProgress({ hand, paid: 0 })), [hand]);
  useTimeout(() => setProgress({ hand, paid: paid + 1 }), paid < steps.length - 1 && POT_MS, [hand, paid]);
  return hand === null ? null : steps[steps.length - 1 - paid];
}
