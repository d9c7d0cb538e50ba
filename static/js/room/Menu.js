import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog.js";
import { Toggle } from "../ui/Fields.js";
import { html } from "../ui/html.js";
import { Icon, menuItem } from "../ui/Icon.js";
import { setShortcuts, shortcutsOn } from "../ui/keys.js";
import { boot } from "../ui/page.js";
import { muted, setMuted } from "../ui/sound.js";

/** @param {{kind: import("./types.js").Kind, room: import("./types.js").Room<any>, close: () => void}} props */
export function Menu({ kind, room, close }) {
  const [, redraw] = useState({});
  /** @param {(on: boolean) => void} set */
  const switching = (set) => (/** @type {boolean} */ on) => {
    set(on);
    redraw({});
  };
  return html`<${Dialog} title="Menu" class="menu" onClose=${close}>
    ${room.may("lock") && menuItem("settings", "Host settings", () => room.open("settings"))}
    ${menuItem("people", "People", () => room.open("people"))}
    ${menuItem("clock", "Announcements", () => room.open("announcements"))}
    ${menuItem("pencil", room.name ? "Change your name" : "Choose a name", () => room.open("rename"))}
    ${!boot.without.includes("transfer") && menuItem("phone", "Move to another device", () => room.open("transfer"))}
    ${room.me in room.state.given_seats && menuItem("history", "Take your seat back", () => room.open("seatGiven"))}
    ${kind.Menu && html`<${kind.Menu} room=${room} close=${close} />`}
    <a class="menu-item" href=${kind.rulesLink(room.state)} target="_blank"><${Icon} name="book" />Rules</a>
    <a class="menu-item" href="/"><${Icon} name="back" />Back to the lobby</a>
    <hr />
    <${Toggle} label="Sound" checked=${!muted()} onChange=${switching((on) => setMuted(!on))} />
    <${Toggle} label="Keyboard shortcuts" checked=${shortcutsOn()} onChange=${switching(setShortcuts)} />
  <//>`;
}
