import { useEffect, useRef } from "preact/hooks";
import { play } from "../../ui/sound.js";

/** @type {Record<string, Parameters<typeof play>[0]>} */
const SOUNDS = { deal: "card", board: "flip", showdown: "flip", payout: "chip" };

/** @param {import("./types.js").Frame} frame @param {boolean} on */
export function useSounds(frame, on) {
  const pot = useRef(/** @type {number | null} */ (null));
  useEffect(() => {
    const arriving = pot.current === null;
    const sound = SOUNDS[frame.event ?? ""] ?? (frame.pot > (pot.current ?? 0) && "chip");
    pot.current = frame.pot;
    if (on && sound && !arriving) play(sound);
  }, [frame.number, frame.frame]);
}
