import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog.js";
import { Toggle } from "../ui/Fields.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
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
  /** @param {string} panel @param {string} icon @param {string} text */
  const item = (panel, icon, text) =>
    html`<button class="menu-item" onClick=${() => room.open(panel)}><${Icon} name=${icon} />${text}</button>`;
  return html`<${Dialog} title="Menu" class="menu" onClose=${close}>
    ${room.may("lock") && item("settings", "settings", "Host settings")}
    ${item("people", "people", "People")}
    ${item("announcements", "clock", "Announcements")}
    ${item("rename", "pencil", room.name ? "Change your name" : "Choose a name")}
    ${!boot.without.includes("transfer") && item("transfer", "phone", "Move to another device")}
    ${room.me in room.state.given_seats && item("seatGiven", "history", "Take your seat back")}
    ${kind.Menu && html`<${kind.Menu} room=${room} close=${close} />`}
    <a class="menu-item" href=${kind.rulesLink(room.state)} target="_blank"><${Icon} name="book" />Rules</a>
    <a class="menu-item" href="/"><${Icon} name="back" />Back to the lobby</a>
    <hr />
    <${Toggle} label="Sound" checked=${!muted()} onChange=${switching((on) => setMuted(!on))} />
    <${Toggle} label="Keyboard shortcuts" checked=${shortcutsOn()} onChange=${switching(setShortcuts)} />
  <//>`;
}
