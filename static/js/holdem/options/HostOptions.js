import { useState } from "preact/hooks";
import { Form } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { OptionFields } from "./OptionFields.js";

/** The game's part of the host's settings. @param {{room: import("../types.js").Room, close: () => void}} props */
export function HostOptions({ room, close }) {
  const { options: inForce, number, phase, paused } = room.state.table;
  const [options, setOptions] = useState(/** @type {import("../types.js").Options} */ (inForce));
  const save = async () => {
    const changed = Object.entries(options).filter(([name, value]) => value !== Reflect.get(inForce, name));
    if (changed.length > 0) await room.insist("options", { options: Object.fromEntries(changed) });
    close();
  };
  const running = phase === "playing" || (phase === "done" && !paused);
  return html`${
    running &&
    html`<div class="callout between-hands">
      <span>Options change between hands.${paused && " The table pauses after this one."}</span>
      ${!paused && html`<button class="button small" onClick=${() => room.send("pause")}>Pause</button>`}
    </div>`
  }
    <${Form} action="Save the options" onSubmit=${save}>
      <${OptionFields} options=${options} onChange=${setOptions} begun=${number > 0} />
    <//>`;
}
