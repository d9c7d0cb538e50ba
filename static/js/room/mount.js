import { html } from "../ui/html.js";
import { boot, show } from "../ui/page.js";
import { Door } from "./Door.js";
import "../../css/room.css";

/** Draws the page of a room around a game. @param {import("./types.js").Game} game */
export function mountRoom(game) {
  show(html`<${Door} game=${game} code=${boot.code} />`);
}
