import { amount } from "../ui/format.js";
import { menuItem } from "../ui/Icon.js";
import { mayRebuy, mayStartNight, rebuy, seatOf } from "./seats.js";

/** @param {{room: import("./types.js").Room, close: () => void}} props */
export function MenuItems({ room, close }) {
  const { table } = room.state;
  const mine = seatOf(table, room.me);
  const cash = table.options.format === "cash";
  /** @param {string} type @param {object} [fields] */
  const sending = (type, fields) => () => {
    close();
    room.send(type, fields);
  };
  return [
    room.may("add_agent") && menuItem("plus", "Agents", () => room.open("agents")),
    cash && room.may("correct") && menuItem("pencil", "Correct a stack", () => room.open("correct")),
    mine &&
      mayRebuy(table, mine) &&
      menuItem("plus", cash ? `Rebuy up to ${amount(table.options.max_buy_in)}` : "Enter again", () => {
        close();
        rebuy(room);
      }),
    mine &&
      menuItem("clock", mine.sitting_out ? "I’m back" : "Sit out", sending("sit_out", { out: !mine.sitting_out })),
    mine && menuItem("exit", "Leave your seat", () => room.open("leave")),
    menuItem("trophy", "Nights and season", () => room.open("nights")),
    mayStartNight(room) && menuItem("next", "New night", () => room.open("newNight")),
    menuItem("book", "This game’s rules", () => room.open("rules")),
    menuItem("keyboard", "Keys", () => room.open("keys")),
  ];
}
