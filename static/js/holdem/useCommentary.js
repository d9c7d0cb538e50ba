import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { setTitle } from "../room/title.js";
import { announce } from "../ui/announce.js";
import { play } from "../ui/sound.js";
import { toast } from "../ui/toast.js";
import { choiceInWords, handLines } from "./commentary.js";

/** @typedef {import("./commentary.js").Line} Line */

const LINES_KEPT = 150;

/**
 * The lines of the hands that this page has seen, oldest first. New ones are read out, with the sounds, the tab's title
 * and the notices that go with them.
 * @param {import("./types.js").Room} room @param {import("./types.js").Seat | undefined} mine
 */
export function useCommentary(room, mine) {
  const { table } = room.state;
  const kept = useRef(/** @type {Line[]} */ ([]));
  const fresh = useMemo(() => {
    const cards = room.private?.number === table.number ? room.private.cards : undefined;
    const you = mine?.cards.length ? mine.seat : null;
    const lines = handLines(table, you, cards).filter(({ key }) => !kept.current.some((line) => line.key === key));
    kept.current = [...kept.current, ...lines].slice(-LINES_KEPT);
    return lines;
  }, [table, room.private]);
  const myTurn = mine !== undefined && table.active === mine.seat;
  const missed =
    mine && table.log.filter((each) => each.seat === mine.seat && each.timed_out && !each.sitting_out).at(-1);
  const won = Boolean(mine?.won);

  // Ordinary effects wait for a paint, which a hidden tab does not get.
  useLayoutEffect(() => {
    if (fresh.length > 0) announce(fresh.map(({ spoken }) => spoken).join(" "));
  }, [fresh]);
  useLayoutEffect(() => {
    setTitle({ alert: myTurn ? "Your turn" : "" });
    if (!myTurn) return;
    play("turn");
    announce(`Your turn. ${choiceInWords(table, table.legal?.to_call ?? 0)}`);
    if (document.querySelector("dialog:modal")) toast("It is your turn.");
  }, [myTurn && table.turn]);
  useLayoutEffect(() => {
    if (!myTurn || !table.in_bank) return;
    play("turn");
    announce("Your time bank is running.");
  }, [myTurn && table.in_bank]);
  useLayoutEffect(() => {
    if (missed)
      toast(
        `Your time ran out, so you ${missed.move === "fold" ? "folded" : "checked"}.${mine.sitting_out ? " You are sitting out." : ""}`,
      );
  }, [missed && `${table.number} ${missed.id}`]);
  useLayoutEffect(() => void (won && play("win")), [won && table.number]);
  return kept.current;
}
