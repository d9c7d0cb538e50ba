import { useState } from "preact/hooks";
import { SettingsForm } from "../../room/SettingsForm.js";
import { html } from "../../ui/html.js";
import { OptionFields } from "./OptionFields.js";
import { isRunning, PauseFirst } from "./PauseFirst.js";

/** The host's settings. @param {{room: import("../types.js").Room, close: () => void}} props */
export function HostOptions({ room, close }) {
  const { table } = room.state;
  const { variant, begun, seats } = table;
  const { chips, min_buy_in, max_buy_in } = table.options;
  const inForce = {
    ...table.options,
    min_buy_in: min_buy_in === chips ? null : min_buy_in,
    max_buy_in: max_buy_in === chips ? null : max_buy_in,
  };
  const [options, setOptions] = useState(/** @type {import("../types.js").Options} */ (inForce));
  const differs = (/** @type {string} */ name) =>
    JSON.stringify(Reflect.get(options, name)) !== JSON.stringify(Reflect.get(inForce, name));
  // A new variant would bring its own stakes in place of any that are not sent.
  const changed = Object.entries(options).filter(
    ([name]) => differs(name) || differs("variant") || (name.endsWith("buy_in") && differs("chips")),
  );
  return html`<${PauseFirst} room=${room} text="Options change between hands." />
    <${SettingsForm} room=${room} close=${close} action="Save the options" options=${Object.fromEntries(changed)}>
      <fieldset class="form-fields table-options" disabled=${isRunning(table)}>
        <${OptionFields} options=${options} first=${variant} onChange=${setOptions} begun=${begun} taken=${(seats.at(-1)?.seat ?? 0) + 1} />
      </fieldset>
    <//>`;
}
