import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { seatOf, staked } from "./hands.js";

/** @param {{room: import("./types.js").Room, close: () => void}} props */
export function MenuItems({ room, close }) {
  const { table } = room.state;
  const mine = seatOf(table, room.me);
  /** @param {string} icon @param {string} text @param {() => void} action */
  const item = (icon, text, action) =>
    html`<button class="menu-item" onClick=${action}><${Icon} name=${icon} />${text}</button>`;
  const leave = () => {
    if (staked(table, mine) > 0) return room.open("leave");
    close();
    room.send("leave");
  };
  return [
    item("history", "History", () => room.open("history")),
    table.options.coach && item("bulb", "Coach", () => room.open("coach")),
    mine && item("exit", "Leave your seat", leave),
  ];
}
