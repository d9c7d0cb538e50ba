import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../ui/announce.js";
import { useFetched } from "../../ui/useFetched.js";
import { resultText } from "../commentary.js";
import { betweenRounds, seatOf } from "../hands.js";

/**
 * How the round that the viewer left half-way has ended for them, until the next has ended too. Their seat is gone
 * from the table by then, so it comes from the history.
 * @param {import("../types.js").Room} room @param {import("../types.js").Table} shown
 */
export function useResultAfterLeaving(room, shown) {
  const { table } = room.state;
  const mine = seatOf(table, room.me);
  const inRound = useRef(0);
  if (mine) inRound.current = mine.hands.length > 0 && !betweenRounds(table) ? table.round : 0;
  const lastFinished = shown.round - (betweenRounds(shown) ? 0 : 1);
  const wanted = !mine && inRound.current === lastFinished && lastFinished;
  /** @type {{reply: import("../history/pages.js").Page | null}} */
  const { reply } = useFetched(async () => (wanted ? room.get(`history?after=${wanted - 1}&limit=1`) : null), [wanted]);
  const round = reply?.rounds.find((each) => each.round === wanted);
  const seat = round?.seats.find(({ member }) => member === room.me);
  useEffect(() => void (seat && announce(`${resultText(seat, true)}.`)), [seat]);
  return round && seat && { round, seat };
}
