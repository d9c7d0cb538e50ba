import { useState } from "preact/hooks";
import { SettingsForm } from "../room/SettingsForm.js";
import { html } from "../ui/html.js";
import { DEFAULTS } from "./houseRules.js";
import { RulesFields } from "./RulesFields.js";

/** The host's settings. @param {{room: import("./types.js").Room, close: () => void}} props */
export function Options({ room, close }) {
  const inForce = { ...DEFAULTS, ...room.state.table.options };
  const [options, setOptions] = useState(inForce);
  return html`<${SettingsForm} room=${room} close=${close} action="Save the rules" options=${options}>
    <${RulesFields} options=${options} onChange=${setOptions} />
    <small>Rules change between rounds, and everyone is told. Changing between classic and casino, or the starting chips, resets everyone’s chips.</small>
  <//>`;
}
