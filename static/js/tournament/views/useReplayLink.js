import { useState } from "preact/hooks";
import { useListener } from "../../ui/useListener.js";

/** @param {number} number */
export const replayLink = (number) => `#game-${number}`;

/**
 * The game that the address names, so that a replay can be shared and Back leaves it. It is `replayed` once it has been
 * shown, and `awaited` until then. The other is 0.
 * @param {number} played
 */
export function useReplayLink(played) {
  const [hash, setHash] = useState(location.hash);
  useListener(["hashchange"], () => setHash(location.hash));
  const number = Number(/^#game-(\d+)$/.exec(hash)?.[1] ?? 0);
  return number <= played ? { replayed: number, awaited: 0 } : { replayed: 0, awaited: number };
}
