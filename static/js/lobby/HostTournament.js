import { useEffect, useState } from "preact/hooks";
import { createRoom } from "../room/createRoom.js";
import { useRoomFields } from "../room/useRoomFields.js";
import { Dialog } from "../ui/Dialog.js";
import { html } from "../ui/html.js";
import { RoomList } from "./RoomList.js";

/** @param {{rooms: import("./RoomList.js").Listing[], close: () => void}} props */
export function HostTournament({ rooms, close }) {
  const [module, setModule] = useState(/** @type {typeof import("../tournament/TournamentForm.js") | null} */ (null));
  const [failed, setFailed] = useState(false);
  const { options, fields } = useRoomFields();
  useEffect(() => {
    import("../tournament/TournamentForm.js").then(setModule, () => setFailed(true));
  }, []);
  /** @param {object} own */
  const create = (own) => createRoom("poker", { ...options, ...own });
  const live = rooms.filter(({ game, phase }) => game === "poker" && phase !== "done").slice(0, 3);
  return html`<${Dialog} title="Run a tournament" onClose=${close}>
    ${live.length > 0 && html`<h3>Watch one that is open</h3><${RoomList} rooms=${live} /><h3>Or start your own</h3>`}
    ${failed && html`<p class="error" role="alert">The form could not be loaded. Reload the page and try again.</p>`}
    ${module && html`<${module.TournamentForm} create=${create}>${fields}<//>`}
  <//>`;
}
