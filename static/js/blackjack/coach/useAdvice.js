import { useEffect, useState } from "preact/hooks";
import { announce } from "../../ui/announce.js";
import { capital, percent } from "../../ui/format.js";
import { recall, remember } from "../../ui/stored.js";

/** @typedef {import("../types.js").Advice} Advice */

export const alwaysAdvised = () => recall("odds") !== null;

/** @param {boolean} always */
export const setAlwaysAdvised = (always) => remember("odds", always ? "always" : null);

/** An expected return, per first bet. @param {number} value */
export const expected = (value) => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(3)}`;

/** @param {Advice} advice */
function inWords({ returns, best, bust }) {
  const values = Object.entries(returns).map(([move, value]) => `${capital(move)} ${expected(value)}.`);
  return [`The coach says ${best}.`, ...values, bust === null ? "" : `Chance of a bust: ${percent(bust)}.`].join(" ");
}

/**
 * The coach's figures for the decision in hand, and the way to `ask` for them (null when there is nothing to ask).
 * @param {import("../types.js").Room} room @param {import("../types.js").Table} table
 * @param {import("../types.js").Seat | undefined} mine
 */
export function useAdvice(room, { turn, options }, mine) {
  const [given, setGiven] = useState(/** @type {{turn: string, advice: Advice} | null} */ (null));
  const deciding = options.coach && Boolean(mine?.moves.length);
  const advice = deciding && given?.turn === turn ? given.advice : null;
  const ask = async () => {
    // Whoever wants advice wants the review too, unless they have turned it off.
    if (!mine?.coach && recall("review") !== "off") room.request("coach", { on: true });
    const ack = await room.send("advice", { turn });
    if (!ack.ok) return;
    setGiven({ turn, advice: ack.advice });
    announce(inWords(ack.advice));
  };
  const unasked = deciding && alwaysAdvised();
  useEffect(() => {
    if (unasked) ask();
  }, [unasked, turn]);
  return { advice, ask: deciding && !advice ? ask : null };
}
