import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { leaveAs } from "./student/WhoIsHere.js";

/** @param {{room: import("./types.js").Room}} props */
export function MenuItems({ room }) {
  const teaching = room.state.owner === room.me;
  const forget = () => (teaching ? room.open("forget") : leaveAs(room.code, room.private.student));
  return html`<a class="menu-item" href="/workshop"><${Icon} name="pencil" />Workshop</a>
    ${teaching && html`<button class="menu-item" onClick=${() => room.open("ownLink")}><${Icon} name="lock" />Your teacher’s link</button>`}
    ${(teaching || room.private) && html`<button class="menu-item" onClick=${forget}><${Icon} name="exit" />Forget me on this computer${teaching ? "" : ", and my drafts"}</button>`}`;
}
