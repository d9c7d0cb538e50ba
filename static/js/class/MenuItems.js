import { forgetRoom } from "../net/identity.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";

/** @param {{room: import("./types.js").Room}} props */
export function MenuItems({ room }) {
  const forget = () => {
    forgetRoom(room.code);
    location.assign("/");
  };
  return html`<a class="menu-item" href="/workshop"><${Icon} name="pencil" />Workshop</a>
    ${room.private && html`<button class="menu-item" onClick=${forget}><${Icon} name="exit" />Forget me on this computer</button>`}`;
}
