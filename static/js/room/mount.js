import { html } from "../ui/html.js";
import { boot, show } from "../ui/page.js";
import { ChooseIdentity } from "./ChooseIdentity.js";
import "../../css/room.css";

/** Draws the page of a room around a game. @param {import("./types.js").Game} game */
export function mountRoom(game) {
  show(html`<${ChooseIdentity} game=${game} code=${boot.code} />`);
}
