import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "../../ui/announce.js";
import { priceFor, stillBetting } from "../seats.js";

/** @typedef {"fold" | "stay" | "any"} Kind Check or else fold; check or call at the price shown; call any bet. */

/**
 * A choice made ahead of the player's turn, which is played when the turn comes. Any choice lapses at the next card, and
 * when the connection is lost. "stay" also lapses when the bet goes up.
 * @param {import("../types.js").Room} room @param {import("../types.js").Seat | undefined} mine
 * @param {(move: import("../types.js").Move) => void} play
 */
export function useEarlyChoice(room, mine, play) {
  const { table } = room.state;
  const [choice, setChoice] = useState(/** @type {{kind: Kind, round: string, price: number} | null} */ (null));
  const round = `${table.number} ${table.round}`;
  const price = mine ? priceFor(table, mine) : 0;
  const inRound = choice?.round === round && mine !== undefined && stillBetting(table, mine) && room.online;
  const outbid = choice?.kind === "stay" && choice.price !== price;
  const kind = inRound && !outbid ? choice.kind : null;
  const due = kind !== null && table.active === mine?.seat;
  useLayoutEffect(() => {
    if (!choice || (kind && !due)) return;
    setChoice(null);
    if (due) play({ move: kind === "fold" && price > 0 ? "fold" : "stay" });
    else if (inRound) announce("The bet has gone up, so your early choice is cleared.");
  }, [choice, kind, due]);
  /** Makes this choice, or takes it back. @param {Kind} wanted */
  const toggle = (wanted) => setChoice(wanted === kind ? null : { kind: wanted, round, price });
  return { kind, price, toggle };
}
