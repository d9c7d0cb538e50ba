import { useState } from "preact/hooks";
import { Form } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { DEFAULTS } from "./houseRules.js";
import { RulesFields } from "./RulesFields.js";

/** The game's part of the host's settings. @param {{room: import("./types.js").Room, close: () => void}} props */
export function Options({ room, close }) {
  const inForce = { ...DEFAULTS, ...room.state.table.options };
  const [options, setOptions] = useState(inForce);
  const save = async () => {
    await room.insist("options", { options });
    close();
  };
  return html`<${Form} action="Save the rules" onSubmit=${save}>
    <${RulesFields} options=${options} onChange=${setOptions} />
    <small>Rules change between rounds, and everyone is told. Changing between classic and casino, or the starting chips, resets everyone’s chips.</small>
  <//>`;
}
