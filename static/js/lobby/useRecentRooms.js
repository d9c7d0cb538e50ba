import { useEffect, useState } from "preact/hooks";
import { getJson } from "../net/api.js";
import { visits } from "../net/identity.js";
import { KINDS } from "./kinds.js";

const SHOWN = 4;
// The server answers for this many at once.
const MOST = 10;

/** The rooms that this browser was last in, and the classes that it teaches. The server says which have closed, and leaves out those that are gone. */
export function useRecentRooms() {
  /** @returns {import("./RoomList.js").Listing[]} */
  const remembered = () =>
    visits()
      .filter(({ game = "", hosts }, index) => index < SHOWN || (hosts && KINDS[game]?.pinned))
      .slice(0, MOST)
      .map(({ code, game, title }) => ({ code, game, title }));
  const [rooms, setRooms] = useState(remembered);
  useEffect(() => {
    const refresh = async () => {
      const known = remembered();
      if (document.hidden || known.length === 0) return;
      const reply = await getJson(`/api/rooms?codes=${known.map(({ code }) => code)}`).catch(() => null);
      /** @type {import("./RoomList.js").Listing[] | undefined} */
      const found = reply?.rooms;
      if (found) setRooms(found.map((room) => ({ ...known.find(({ code }) => code === room.code), ...room })));
    };
    refresh();
    document.addEventListener("visibilitychange", refresh);
  }, []);
  return rooms;
}
