import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Refusal } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { markTab, noteVisit, setTabIdentity } from "../net/identity.js";
import { boot } from "../ui/page.js";
import { recall, remember } from "../ui/stored.js";
import { toast } from "../ui/toast.js";
import { routesOf } from "./routes.js";

/** @param {import("./types.js").Game} game @param {string} code @param {string | null} token @param {() => void} redraw */
function connect(game, code, token, redraw) {
  /** @type {Connection} */
  const line = new Connection(code, token, () => {
    redraw();
    if (line.online) game.observe?.(line, routes);
  });
  const routes = routesOf(code, () => line.token);
  return { line, routes };
}

/** Tells later tabs that the room is open here. @param {string} code @param {boolean} counts */
function useTabMark(code, counts) {
  useLayoutEffect(() => {
    if (!counts) return;
    markTab(code, true);
    addEventListener("pageshow", () => markTab(code, true));
    addEventListener("pagehide", () => markTab(code, false));
  }, [code, counts]);
}

/**
 * Connects, and gives all of a `Room` but its panels; `room` is null until the first state.
 * @param {import("./types.js").Game} game @param {string} code @param {import("../net/identity.js").Identity} identity
 */
export function useRoom(game, code, identity) {
  const [, redraw] = useState({});
  const [chosenName, setChosenName] = useState(identity.name ?? "");
  const { line, routes } = useMemo(() => connect(game, code, identity.token, () => redraw({})), []);
  const { state, member, token, online, request, now } = line;
  const { guest } = identity;
  const people = state ? [...(game.players?.(state) ?? []), ...state.watchers] : [];
  const name = people.find((person) => person.member === member)?.name ?? chosenName;
  const title = state?.options.title;

  useTabMark(code, !guest);
  useLayoutEffect(() => {
    if (!state || !token) return;
    setTabIdentity(code, { token, name, guest });
    if (!guest) noteVisit({ code, token, name, title, game: state.game });
  }, [member, token, name, title]);

  const actions = useMemo(() => {
    /** @param {string} type @param {object} [fields] */
    const send = async (type, fields) => {
      const ack = await request(type, fields);
      // A stale move is the second half of a double click, which needs no telling off.
      if (ack.error && ack.error.code !== "stale") toast(ack.error.message);
      return ack;
    };
    /** @param {string} type @param {object} [fields] */
    const insist = async (type, fields) => {
      const ack = await request(type, fields);
      if (ack.error) throw new Refusal(ack.error);
      return ack;
    };
    /** @param {string} wanted */
    const rename = async (wanted) => {
      setChosenName((await insist("rename", { name: wanted })).name);
      if (!guest) remember("name", wanted.trim());
    };
    return { send, insist, rename };
  }, []);

  // The lobby can ask for a seat, and more, on arrival.
  useEffect(() => {
    if (!state) return;
    (async () => {
      for (const [type, fields] of identity.commands ?? []) if (!(await actions.send(type, fields)).ok) break;
    })();
  }, [!state]);

  const room = state && {
    ...routes,
    ...actions,
    state,
    me: member,
    name,
    suggestedName: name || (guest ? "" : (recall("name") ?? "")),
    private: /** @type {any} */ (line).private ?? null,
    isHost: state.host === member,
    isStandIn: state.host === member && state.owner !== member,
    may: (/** @type {string} */ type) => state.host === member && (state.stand_in?.commands.includes(type) ?? true),
    online,
    request,
    now,
    invite: { ...boot.invite, qr: boot.invite.url && `/r/${code}/qr.svg` },
  };
  return { line, routes, room };
}
