import { menuItem } from "../ui/Icon.js";
import { seatOf, staked } from "./hands.js";

/** @param {{room: import("./types.js").Room, close: () => void}} props */
export function MenuItems({ room, close }) {
  const { table } = room.state;
  const mine = seatOf(table, room.me);
  const leave = () => {
    if (staked(table, mine) > 0) return room.open("leave");
    close();
    room.send("leave");
  };
  return [
    menuItem("history", "History", () => room.open("history")),
    table.options.coach && menuItem("bulb", "Coach", () => room.open("coach")),
    mine && menuItem("exit", "Leave your seat", leave),
  ];
}
