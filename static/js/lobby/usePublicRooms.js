import { useEffect, useState } from "preact/hooks";
import { getJson } from "../net/api.js";

const POLL_MS = 2500;

/** The public rooms, kept fresh while the page is in view; null until the first answer. */
export function usePublicRooms() {
  const [rooms, setRooms] = useState(/** @type {import("./RoomList.js").Listing[] | null} */ (null));
  const [problem, setProblem] = useState("");
  useEffect(() => {
    let asking = false;
    const refresh = async () => {
      if (asking || document.hidden) return;
      asking = true;
      try {
        setRooms((await getJson("/api/rooms")).rooms);
        setProblem("");
      } catch (error) {
        setProblem(/** @type {Error} */ (error).message);
      }
      asking = false;
    };
    refresh();
    setInterval(refresh, POLL_MS);
    document.addEventListener("visibilitychange", refresh);
  }, []);
  return { rooms, problem };
}
