import { useState } from "preact/hooks";
import { SettingsForm } from "../../room/SettingsForm.js";
import { Toggle } from "../../ui/Fields.js";
import { html } from "../../ui/html.js";

/** @param {{room: import("../types.js").Room, close: () => void}} props */
export function HostOptions({ room, close }) {
  const [aliases, setAliases] = useState(room.state.table.options.aliases);
  return html`<${SettingsForm} room=${room} close=${close} action="Save the class’s options" options=${{ aliases }}>
    <${Toggle} label="Show aliases" hint="Otherwise the ladders show students’ names." name="aliases" checked=${aliases} onChange=${setAliases} />
    <small>The deadline, the game and the ladder are set in each assignment.</small>
  <//>`;
}
