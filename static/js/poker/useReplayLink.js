import { useLayoutEffect, useState } from "preact/hooks";

/** @param {number} number */
export const replayLink = (number) => `#game-${number}`;

/** The finished game that the address names, or 0. A replay can so be shared, and Back leaves it. @param {number} played */
export function useReplayLink(played) {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = () => setHash(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const number = Number(/^#game-(\d+)$/.exec(hash)?.[1] ?? 0);
  return number <= played ? number : 0;
}
