import { Toggle } from "../ui/Fields.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { usePreference } from "./views/usePreference.js";

/** @param {{room: import("./types.js").Room}} props */
export function MenuItems({ room }) {
  const { table } = room.state;
  const [narrated, toggleNarrated] = usePreference("narrated");
  /** @param {string} panel @param {string} icon @param {string} text */
  const item = (panel, icon, text) =>
    html`<button class="menu-item" onClick=${() => room.open(panel)}><${Icon} name=${icon} />${text}</button>`;
  return html`
    ${room.isHost && table.remote.length > 0 && table.phase !== "done" && item("invitations", "invite", "Remote seats")}
    ${item("games", "history", "Finished games")}
    ${item("shortcuts", "keyboard", "Keys")}
    <${Toggle} label="Announce every move" hint="To a screen reader" checked=${narrated} onChange=${toggleNarrated} />`;
}
