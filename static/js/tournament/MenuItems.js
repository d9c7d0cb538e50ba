import { Toggle } from "../ui/Fields.js";
import { html } from "../ui/html.js";
import { menuItem } from "../ui/Icon.js";
import { usePreference } from "./views/usePreference.js";

/** @param {{room: import("./types.js").Room}} props */
export function MenuItems({ room }) {
  const { table } = room.state;
  const [narrated, toggleNarrated] = usePreference("narrated");
  return html`
    ${room.isHost && table.remote.length > 0 && table.phase !== "done" && menuItem("invite", "Remote seats", () => room.open("invitations"))}
    ${menuItem("history", "Finished games", () => room.open("games"))}
    ${menuItem("keyboard", "Keys", () => room.open("shortcuts"))}
    <${Toggle} label="Announce every move" hint="To a screen reader" checked=${narrated} onChange=${toggleNarrated} />`;
}
