import { useState } from "preact/hooks";
import { createRoom } from "../room/createRoom.js";
import { useRoomFields } from "../room/useRoomFields.js";
import { FIRST_DRAFT, optionsOf } from "../tournament/setup/draft.js";
import { TournamentFields } from "../tournament/setup/TournamentFields.js";
import { Dialog } from "../ui/Dialog.js";
import { Form } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { RoomList } from "./RoomList.js";
import "../../css/poker/form.css";

/** @param {{rooms: import("./RoomList.js").Listing[], close: () => void}} props */
export function HostTournament({ rooms, close }) {
  const { options, fields } = useRoomFields();
  const [draft, setDraft] = useState(FIRST_DRAFT);
  const live = rooms.filter(({ game, phase }) => game === "poker" && phase !== "done").slice(0, 3);
  return html`<${Dialog} title="Run a tournament" onClose=${close}>
    ${live.length > 0 && html`<h3>Watch one that is open</h3><${RoomList} rooms=${live} /><h3>Or start your own</h3>`}
    <${Form} action="Create the tournament" onSubmit=${() => createRoom("poker", { ...options, ...optionsOf(draft) })}>
      <${TournamentFields} draft=${draft} onChange=${setDraft} />
      ${fields}
    <//>
  <//>`;
}
