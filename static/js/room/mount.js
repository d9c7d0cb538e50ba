import { takeTokenFromLink, transferInLink } from "../net/identity.js";
import { html } from "../ui/html.js";
import { boot, show } from "../ui/page.js";
import { ChooseIdentity } from "./ChooseIdentity.js";
import "../../css/room.css";

/** Draws the page of a room of this kind. @param {import("./types.js").Kind} kind */
export function mountRoom(kind) {
  takeTokenFromLink(boot.code ?? "");
  // A link that differs only after the # does not load the page again by itself.
  addEventListener("hashchange", () => (takeTokenFromLink(boot.code ?? "") || transferInLink()) && location.reload());
  show(html`<${ChooseIdentity} kind=${kind} code=${boot.code} />`);
}
