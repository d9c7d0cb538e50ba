import { html } from "../ui/html.js";
import { Icon, menuItem } from "../ui/Icon.js";
import { leaveAs, leaveForLobby } from "./tokens.js";

/** @param {{room: import("./types.js").Room}} props */
export function MenuItems({ room }) {
  const teaching = room.state.owner === room.me;
  const student = room.private?.student;
  const forget = () => {
    if (teaching) return room.open("forget");
    return student ? leaveAs(room.code, student) : leaveForLobby(room.code);
  };
  return html`<a class="menu-item" href="/workshop#class=${room.code}"><${Icon} name="pencil" />Workshop</a>
    ${teaching && menuItem("lock", "Your teacher’s link", () => room.open("ownLink"))}
    <button class="menu-item" onClick=${forget}><${Icon} name="exit" />Forget me on this computer${student && ", and my drafts"}</button>`;
}
