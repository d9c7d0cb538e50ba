import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { seatOf } from "./hands.js";

/** @param {{room: import("./types.js").Room, close: () => void}} props */
export function MenuItems({ room, close }) {
  const { table } = room.state;
  /** @param {string} icon @param {string} text @param {() => void} action */
  const item = (icon, text, action) =>
    html`<button class="menu-item" onClick=${action}><${Icon} name=${icon} />${text}</button>`;
  const leave = () => {
    close();
    room.send("leave");
  };
  return [
    item("history", "History", () => room.open("history")),
    table.options.coach && item("bulb", "Coach", () => room.open("coach")),
    seatOf(table, room.me) && item("exit", "Leave your seat", leave),
  ];
}
