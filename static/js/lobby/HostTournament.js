import { createRoom } from "../room/createRoom.js";
import { useRoomFields } from "../room/useRoomFields.js";
import { Dialog } from "../ui/Dialog.js";
import { html } from "../ui/html.js";
import { lazy } from "../ui/lazy.js";
import { RoomList } from "./RoomList.js";

const TournamentForm = lazy(async () => (await import("../tournament/TournamentForm.js")).TournamentForm);

/** @param {{rooms: import("./RoomList.js").Listing[], close: () => void}} props */
export function HostTournament({ rooms, close }) {
  const { options, fields } = useRoomFields();
  /** @param {object} own */
  const create = (own) => createRoom("poker", { ...options, ...own });
  const live = rooms.filter(({ game, phase }) => game === "poker" && phase !== "done").slice(0, 3);
  return html`<${Dialog} title="Run a tournament" onClose=${close}>
    ${live.length > 0 && html`<h3>Watch one that is open</h3><${RoomList} rooms=${live} /><h3>Or start your own</h3>`}
    <${TournamentForm} create=${create} close=${close}>${fields}<//>
  <//>`;
}
