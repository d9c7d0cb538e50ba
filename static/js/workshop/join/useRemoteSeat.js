import { useEffect, useRef, useState } from "preact/hooks";
import { Connection } from "../../net/connection.js";
import { useListener } from "../../ui/useListener.js";
import { Python } from "../python/Python.js";

const CHARACTERS_KEPT = 5_000;
const NOT_INVITED = ["bad_invitation", "password_required", "locked", "unknown_room"];

/** @typedef {{code: string, invitation: string}} Invitation */

/** Reads a link, or the whole command that holds one. @param {string} text @returns {Invitation | null} */
export function readInvitation(text) {
  const code = /(?:\/r\/|room=)(\w{6})/.exec(text)?.[1];
  const invitation = /invitation=([\w-]+)/.exec(text)?.[1];
  return code && invitation ? { code, invitation } : null;
}

/** Plays a draft in a remote seat. It has a Python of its own, so a match beside it cannot use up its time. @param {import("../types.js").Setup} setup */
export function useRemoteSeat(setup) {
  const initial = {
    status: "",
    failed: false,
    active: false,
    prints: "",
    problems: /** @type {import("../types.js").Problem[]} */ ([]),
    latest: 0,
    /** The key of the draft that plays. */
    draft: "",
  };
  const [shown, setShown] = useState(initial);
  const python = useRef(/** @type {Python | null} */ (null));
  const current = useRef(/** @type {{connection?: Connection} | null} */ (null));

  /** @param {string} status */
  const leave = (status = "Your agent has left its seat.", failed = false) => {
    current.current?.connection?.close();
    current.current = null;
    setShown((old) => ({ ...old, status, failed, active: false }));
  };
  useListener(["beforeunload"], (event) => current.current && event.preventDefault());
  useEffect(() => () => current.current?.connection?.close(), []);

  /** @param {import("../write/useDrafts.js").Drafts} drafts @param {() => Promise<Invitation>} invited Called once the draft has loaded. */
  async function take(drafts, invited) {
    current.current?.connection?.close();
    /** @type {{connection?: Connection}} */
    const own = {};
    current.current = own;
    python.current ??= new Python(setup, () => {});
    const { current: worker } = python;
    /** @param {string} status */
    const say = (status) => current.current === own && setShown((old) => ({ ...old, status }));
    /** @param {{message: string, code?: string}} error */
    const fail = ({ message, code = "" }) =>
      current.current === own &&
      leave(
        NOT_INVITED.includes(code)
          ? "This invitation is not valid on this server. Ask the host for a new one."
          : message,
        true,
      );
    /** @param {string} type @param {Record<string, unknown>} fields */
    const ask = async (type, fields) => {
      const { move, problems, prints, retired } = await worker.ask(type, fields);
      setShown((old) => ({ ...old, problems, prints: (old.prints + prints).slice(-CHARACTERS_KEPT) }));
      if (retired) throw new Error(`Your agent cannot play. ${retired}`);
      return move;
    };
    setShown({ ...initial, status: "Loading your agent…", active: true, latest: Date.now(), draft: drafts.key });
    try {
      await ask("seat", { source: drafts.text() });
      const { code, invitation } = await invited();
      if (current.current !== own) return;
      let attached = false;
      const attach = async () => {
        attached = true;
        const ack = await connection.request("attach", { invitation });
        if (ack.ok) say(`Seated as ${ack.agent} in room ${code.toUpperCase()}. Keep this tab open.`);
        else if (ack.error?.code !== "timeout") fail(/** @type {{message: string}} */ (ack.error));
      };
      const changed = () => {
        const { refusal, online, state } = connection;
        if (refusal) fail(refusal);
        else if (state?.table.outcome?.final) current.current === own && leave(state.table.outcome.message);
        else if (online && !attached) attach();
        else if (!online && attached) say("The connection was lost. Trying again…");
        attached &&= online;
      };
      /** @type {Connection} */
      const connection = new Connection(code, null, changed, { invitation });
      own.connection = connection;
      let answered = "";
      connection.on("decide", ({ turn, view }) => {
        if (turn !== answered)
          ask("decide", { view }).then((move) => connection.request("move", { turn, ...move }), fail);
        answered = turn;
      });
      connection.on("remember", ({ hand }) => ask("remember", { hand }).catch(fail));
      connection.on("unseated", fail);
    } catch (error) {
      fail(/** @type {Error} */ (error));
    }
  }

  return { ...shown, take, leave };
}

/** @typedef {ReturnType<typeof useRemoteSeat>} RemoteSeat */
