import { useState } from "preact/hooks";
import { useTimeout } from "../../ui/timers.js";

const MOVE_MS = 1000;
const CARDS_MS = 1800;

/** Runs through a game's frames, from the first whenever they are replaced. @param {{event: string | null}[]} frames */
export function usePlayback(frames) {
  const [position, setPosition] = useState({ frames, at: 0 });
  const [running, setRunning] = useState(false);
  const last = frames.length - 1;
  const at = position.frames === frames ? position.at : 0;
  const playing = running && at < last;
  const ms = playing && (frames[at].event === "move" ? MOVE_MS : CARDS_MS);
  useTimeout(() => setPosition({ frames, at: at + 1 }), ms, [playing, frames, at]);
  return {
    at,
    last,
    playing,
    /** @param {number} to */
    seek(to) {
      setRunning(false);
      setPosition({ frames, at: Math.max(0, Math.min(last, to)) });
    },
    toggle() {
      if (at === last) setPosition({ frames, at: 0 });
      setRunning(!playing);
    },
  };
}
