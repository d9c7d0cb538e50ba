import { useState } from "preact/hooks";
import { SettingsForm } from "../../room/SettingsForm.js";
import { html } from "../../ui/html.js";
import { OptionFields } from "./OptionFields.js";

/** The host's settings. @param {{room: import("../types.js").Room, close: () => void}} props */
export function HostOptions({ room, close }) {
  const { options: inForce, variant, begun, seats, phase, paused } = room.state.table;
  const [options, setOptions] = useState(/** @type {import("../types.js").Options} */ (inForce));
  const differs = (/** @type {string} */ name) =>
    JSON.stringify(Reflect.get(options, name)) !== JSON.stringify(Reflect.get(inForce, name));
  // A new variant would bring its own stakes in place of any that are not sent.
  const changed = Object.entries(options).filter(([name]) => differs(name) || differs("variant"));
  const running = phase === "playing" || (phase === "done" && !paused);
  return html`${
    running &&
    html`<div class="callout between-hands">
      <span>Options change between hands.${paused && " The table pauses after this one."}</span>
      ${!paused && html`<button class="button small" onClick=${() => room.send("pause")}>Pause</button>`}
    </div>`
  }
    <${SettingsForm} room=${room} close=${close} action="Save the options" options=${Object.fromEntries(changed)}>
      <fieldset class="form-fields table-options" disabled=${running}>
        <${OptionFields} options=${options} first=${variant} onChange=${setOptions} begun=${begun} taken=${(seats.at(-1)?.seat ?? 0) + 1} />
      </fieldset>
    <//>`;
}
