import { html } from "../ui/html.js";
import { boot, show } from "../ui/page.js";
import { ChooseIdentity } from "./ChooseIdentity.js";
import "../../css/room.css";

/** Draws the page of a room of this kind. @param {import("./types.js").Kind} kind */
export function mountRoom(kind) {
  show(html`<${ChooseIdentity} kind=${kind} code=${boot.code} />`);
}
