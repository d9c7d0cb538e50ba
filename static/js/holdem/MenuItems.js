import { amount } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { mayRebuy, mayStartNight, rebuy, seatOf } from "./seats.js";

/** @param {{room: import("./types.js").Room, close: () => void}} props */
export function MenuItems({ room, close }) {
  const { table } = room.state;
  const mine = seatOf(table, room.me);
  const cash = table.options.format === "cash";
  /** @param {string} icon @param {string} text @param {() => void} action */
  const item = (icon, text, action) =>
    html`<button key=${text} class="menu-item" onClick=${action}><${Icon} name=${icon} />${text}</button>`;
  /** @param {string} type @param {object} [fields] */
  const sending = (type, fields) => () => {
    close();
    room.send(type, fields);
  };
  return [
    room.may("add_agent") && item("plus", "Agents", () => room.open("agents")),
    cash && room.may("correct") && item("pencil", "Correct a stack", () => room.open("correct")),
    mine &&
      mayRebuy(table, mine) &&
      item("plus", cash ? `Rebuy up to ${amount(table.options.max_buy_in)}` : "Enter again", () => {
        close();
        rebuy(room);
      }),
    mine && item("clock", mine.sitting_out ? "I’m back" : "Sit out", sending("sit_out", { out: !mine.sitting_out })),
    mine && item("exit", "Leave your seat", () => room.open("leave")),
    item("trophy", "Nights and season", () => room.open("nights")),
    mayStartNight(room) && item("next", "New night", () => room.open("newNight")),
    item("book", "This game’s rules", () => room.open("rules")),
    item("keyboard", "Keys", () => room.open("keys")),
  ];
}
