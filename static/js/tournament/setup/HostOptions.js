import "../../../css/poker/form.css";
import { useState } from "preact/hooks";
import { SettingsForm } from "../../room/SettingsForm.js";
import { html } from "../../ui/html.js";
import { optionsOf, remoteOptions } from "./draft.js";
import { RemoteFields } from "./RemoteFields.js";
import { TournamentFields } from "./TournamentFields.js";

/** The host's settings. @param {{room: import("../types.js").Room, close: () => void}} props */
export function HostOptions({ room, close }) {
  const { options, phase, variant } = room.state.table;
  const [draft, setDraft] = useState(
    /** @type {import("./draft.js").Draft} */ ({ ...options, described: variant, seed: "" }),
  );
  const waiting = phase === "waiting";
  const fixed = phase === "done" || (!waiting && options.remote.length === 0);
  const toSend = fixed ? {} : waiting ? optionsOf(draft) : remoteOptions(draft);
  return html`<${SettingsForm} room=${room} close=${close} action="Save the tournament" options=${toSend}>
    ${waiting && html`<${TournamentFields} draft=${draft} onChange=${setDraft} amending />`}
    ${fixed && html`<p class="muted">The game and the line-up cannot change once a tournament has started.</p>`}
    ${!waiting && !fixed && html`<${RemoteFields} draft=${draft} onChange=${(/** @type {object} */ fields) => setDraft({ ...draft, ...fields })} />`}
  <//>`;
}
