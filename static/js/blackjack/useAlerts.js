import { useLayoutEffect, useRef } from "preact/hooks";
import { setTitle } from "../room/title.js";
import { announce } from "../ui/announce.js";
import { play } from "../ui/sound.js";
import { toast } from "../ui/toast.js";
import { news } from "./commentary.js";
import { outcome, seatOf } from "./hands.js";

/** @typedef {import("./types.js").Table} Table */

/** @param {Table} table */
const cardsOn = ({ dealer, seats }) => [dealer, ...seats.flatMap(({ hands }) => hands)].flatMap(({ cards }) => cards);

/** @param {Table} table */
const staked = ({ seats }) => seats.reduce((sum, { bet }) => sum + (bet ?? 0), 0);

/** @param {Table} before @param {Table} after @param {string} me */
function sound(before, after, me) {
  const mine = seatOf(after, me);
  const fresh = after.round !== before.round;
  const result = mine?.hands.length && outcome(mine);
  if (cardsOn(after).length > (fresh ? 0 : cardsOn(before).length)) play("card");
  else if (before.dealer.cards[1] === null && after.dealer.cards[1]) play("flip");
  if (staked(after) > staked(before)) play("chip");
  if (mine?.moves.length && !seatOf(before, me)?.moves.length) play("turn");
  if (result && after.phase === "done" && (fresh || before.phase !== "done")) play(result);
}

/** Sounds, announcements and the tab's title, in step with the table on show. @param {Table} table @param {string} me */
export function useAlerts(table, me) {
  const seen = useRef(table);
  const told = useRef(table);
  const myTurn = Boolean(seatOf(table, me)?.moves.length);
  // Ordinary effects wait for a paint, which a hidden tab does not get.
  useLayoutEffect(() => {
    sound(seen.current, table, me);
    seen.current = table;
    if (table.phase === "dealing" || table.phase === "revealing") return;
    const text = news(told.current, table, me);
    if (text) announce(text);
    told.current = table;
  }, [table]);
  useLayoutEffect(() => {
    setTitle({ alert: myTurn ? "Your turn" : "" });
    if (myTurn && document.querySelector("dialog:modal")) toast("It is your turn.");
  }, [myTurn]);
}
