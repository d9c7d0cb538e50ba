import { useState } from "preact/hooks";
import { SettingsForm } from "../../room/SettingsForm.js";
import { html } from "../../ui/html.js";
import { OptionFields } from "./OptionFields.js";

/** The host's settings. @param {{room: import("../types.js").Room, close: () => void}} props */
export function HostOptions({ room, close }) {
  const { options: inForce, number, phase, paused } = room.state.table;
  const [options, setOptions] = useState(/** @type {import("../types.js").Options} */ (inForce));
  const changed = Object.entries(options).filter(([name, value]) => value !== Reflect.get(inForce, name));
  const running = phase === "playing" || (phase === "done" && !paused);
  return html`${
    running &&
    html`<div class="callout between-hands">
      <span>Options change between hands.${paused && " The table pauses after this one."}</span>
      ${!paused && html`<button class="button small" onClick=${() => room.send("pause")}>Pause</button>`}
    </div>`
  }
    <${SettingsForm} room=${room} close=${close} action="Save the options" options=${Object.fromEntries(changed)}>
      <${OptionFields} options=${options} onChange=${setOptions} begun=${number > 0} />
    <//>`;
}
