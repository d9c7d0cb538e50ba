import { SettingsForm } from "../../room/SettingsForm.js";
import { html } from "../../ui/html.js";
import { OptionFields } from "./OptionFields.js";
import { isRunning, PauseFirst } from "./PauseFirst.js";
import { useOptions } from "./useOptions.js";

/** The host's settings. @param {{room: import("../types.js").Room, close: () => void}} props */
export function HostOptions({ room, close }) {
  const { table } = room.state;
  const { variant, begun, seats } = table;
  const { options, setOptions, changed } = useOptions(table);
  return html`<${PauseFirst} room=${room} text="Options change between hands." />
    <${SettingsForm} room=${room} close=${close} action="Save the options" options=${changed}>
      <fieldset class="form-fields table-options" disabled=${isRunning(table)}>
        <${OptionFields} options=${options} first=${variant} onChange=${setOptions} begun=${begun} taken=${(seats.at(-1)?.seat ?? 0) + 1} />
      </fieldset>
    <//>`;
}
