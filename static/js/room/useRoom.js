import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Refusal } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { dropFragment, markTab, rememberVisit, setTabIdentity, visitTo } from "../net/identity.js";
import { boot } from "../ui/page.js";
import { recall, remember } from "../ui/stored.js";
import { toast } from "../ui/toast.js";
import { useListener } from "../ui/useListener.js";
import { routesOf } from "./routes.js";

/** @param {import("./types.js").Kind} kind @param {string} code @param {import("../net/identity.js").Identity} identity @param {() => void} redraw */
function connect(kind, code, { token, transfer }, redraw) {
  const latestPrivate = { current: null };
  /** @type {Connection} */
  const connection = new Connection(code, token, changed, { transfer });
  function changed() {
    redraw();
    if (connection.online) kind.observe?.(connection, routes, latestPrivate.current);
  }
  connection.on("private", (/** @type {any} */ payload) => {
    latestPrivate.current = payload;
  });
  const routes = routesOf(code, () => connection.token);
  return { connection, routes, latestPrivate };
}

/** Tells later tabs that the room is open here. @param {string} code @param {boolean} counts */
function useTabMark(code, counts) {
  useLayoutEffect(() => {
    if (!counts) return;
    markTab(code, true);
    return () => markTab(code, false);
  }, [code, counts]);
  useListener(["pageshow", "pagehide"], ({ type }) => counts && markTab(code, type === "pageshow"));
}

/**
 * Connects, and gives all of a `Room` but its panels; `room` is null until the first state.
 * @param {import("./types.js").Kind} kind @param {string} code @param {import("../net/identity.js").Identity} identity
 */
export function useRoom(kind, code, identity) {
  const [, redraw] = useState({});
  const [chosenName, setChosenName] = useState(identity.name ?? "");
  const { connection, routes, latestPrivate } = useMemo(() => connect(kind, code, identity, () => redraw({})), []);
  const { state, member, token, online, request, now } = connection;
  const { guest } = identity;
  useEffect(() => () => connection.close(), []);
  const players = (state && kind.players?.(state)) || [];
  const people = [...players, ...(state?.watchers ?? [])];
  const plays = players.some((person) => person.member === member);
  const name = people.find((person) => person.member === member)?.name ?? chosenName;
  const title = state?.options.title;

  // The server takes a token that it does not know for a newcomer, and gives them another.
  const linkIsStale = identity.fromLink && state && token !== identity.token;
  if (linkIsStale) connection.refusal = { code: "link_replaced", message: "" };
  const refusal = connection.refusal?.code;
  useTabMark(code, !guest && !refusal);
  useLayoutEffect(() => {
    const visit = visitTo(code);
    if (refusal === "kicked" && visit) rememberVisit({ ...visit, removed: true });
  }, [refusal]);
  const isNewMember = useRef(!identity.token);
  useLayoutEffect(() => {
    if (!state || !token) return;
    if (linkIsStale) return remember(`tab.${code}`, null, "sessionStorage");
    const first = isNewMember.current && !guest && visitTo(code);
    isNewMember.current = false;
    if (first && first.token !== token) {
      // Two new tabs got in at the same moment. They are one person, and the browser can keep only one token.
      setTabIdentity(code, { token: first.token, name: first.name });
      return location.reload();
    }
    setTabIdentity(code, { token, name, guest });
    if (identity.transfer) dropFragment();
    // The browser may hold the only copy of a host's or a player's token, and a friend may have borrowed it.
    const [kept, hosts] = [visitTo(code), state.owner === member];
    const spared =
      (kept?.hosts || kept?.plays) && kept.member !== member && kept.token !== identity.token && kept.token !== token;
    if (hosts ? !guest || identity.fromLink : !guest && !spared)
      rememberVisit({ code, token, member, name, title, game: state.game, hosts, plays });
  }, [member, token, name, title, plays]);

  const actions = useMemo(() => {
    /** @param {string} type @param {object} [fields] */
    const send = async (type, fields) => {
      const ack = await request(type, fields);
      // A stale move is the second half of a double click, and needs no message.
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

  const address = boot.invite.url ?? `${location.origin}/r/${code}`;
  const room = state && {
    ...routes,
    ...actions,
    state,
    me: member,
    name,
    suggestedName: name || (guest ? "" : (recall("name") ?? "")),
    private: latestPrivate.current,
    isHost: state.host === member,
    isStandIn: state.host === member && state.owner !== member,
    may: (/** @type {string} */ type) =>
      !boot.without.includes(type) && state.host === member && (state.stand_in?.commands.includes(type) ?? true),
    online,
    waiting: connection.waiting,
    request,
    now,
    invite: { ...boot.invite, address, qr: boot.invite.url && `/r/${code}/qr.svg` },
  };
  return { connection, routes, room };
}
