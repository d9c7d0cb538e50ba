import "../../../css/poker/form.css";
import { useState } from "preact/hooks";
import { Form } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { optionsOf, remoteOptions } from "./draft.js";
import { RemoteFields } from "./RemoteFields.js";
import { TournamentFields } from "./TournamentFields.js";

/** The tournament's part of the host's settings. @param {{room: import("../types.js").Room, close: () => void}} props */
export function HostOptions({ room, close }) {
  const { options, phase } = room.state.table;
  const [draft, setDraft] = useState(/** @type {import("./draft.js").Draft} */ ({ ...options, seed: "" }));
  const waiting = phase === "waiting";
  if (phase === "done" || (!waiting && options.remote.length === 0)) {
    return html`<p class="muted">The game and the line-up cannot change once a tournament has started.</p>`;
  }
  const save = async () => {
    await room.insist("options", { options: waiting ? optionsOf(draft) : remoteOptions(draft) });
    close();
  };
  return html`<${Form} action="Save the tournament" onSubmit=${save}>
    ${
      waiting
        ? html`<${TournamentFields} draft=${draft} onChange=${setDraft} amending />`
        : html`<${RemoteFields} draft=${draft} onChange=${(/** @type {object} */ fields) => setDraft({ ...draft, ...fields })} />`
    }
  <//>`;
}
