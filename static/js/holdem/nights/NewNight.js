import { Dialog } from "../../ui/Dialog.js";
import { Form } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { OptionFields } from "../options/OptionFields.js";
import { PauseFirst } from "../options/PauseFirst.js";
import { useOptions } from "../options/useOptions.js";

/** @param {{room: import("../types.js").Room, close: () => void}} props */
export function NewNightPanel({ room, close }) {
  const { table } = room.state;
  const { options, setOptions, changed } = useOptions(table);
  const start = async () => {
    await room.insist("new_night", { options: changed });
    close();
  };
  const unfinished = table.options.format === "tournament" && table.begun && table.phase !== "over";
  return html`<${Dialog} title="New night" onClose=${close}>
    <${PauseFirst} room=${room} text="A new night starts between hands." />
    <${Form} action="Start the new night" onSubmit=${start}>
      <p class="muted">
        ${table.begun && `Night ${table.night.number} ends${unfinished ? " without a winner" : ""}, and its result stays in the season. `}
        ${"Everyone gets new chips, and the link stays the same. Those who have gone home give up their seats."}
      </p>
      ${!room.isStandIn && html`<${OptionFields} options=${options} first=${table.variant} onChange=${setOptions} />`}
    <//>
  <//>`;
}
