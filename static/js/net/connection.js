import { io } from "socket.io-client";
import { patched } from "./patch.js";

const ANSWER_MS = 10_000;
const WAITING_MS = 1_500;
const WEBSOCKET_MS = 3_000;
const PROBE_MS = 4_000;
const RETRY_MS = 3_000;
const WORTH_RETRYING = ["rate_limited", "server_full", "unavailable"];

/** @typedef {{code: string, message: string}} Problem */
/** @typedef {{ok: boolean, seq?: number, error?: Problem} & Record<string, any>} Ack */

/** @param {string} code @param {string} message @returns {Ack} */
const failure = (code, message) => ({ ok: false, error: { code, message } });

/**
 * The server's reason for a failed attempt. One that it refused before Socket.IO began is in the HTTP reply.
 * @param {Error & {data?: Problem, context?: {responseText?: string}}} error @returns {Problem | undefined}
 */
function reasonFor(error) {
  if (error.data) return error.data;
  try {
    const problem = JSON.parse(error.context?.responseText ?? "").error;
    // A proxy may send JSON of its own.
    return [...WORTH_RETRYING, "bad_origin"].includes(problem.code) ? problem : undefined;
  } catch {
    return undefined;
  }
}

/** One person's connection to a room. It reconnects by itself until the server refuses it for good. */
export class Connection {
  /** @type {import("./types.js").State<any> | null} */
  state = null;
  /** Why the server refuses us for good. @type {Problem | null} */
  refusal = null;
  /** Why the server refuses us for now. @type {Problem | null} */
  delay = null;
  member = "";
  online = false;
  #password = "";
  #skew = 0;
  #lateAnswers = 0;
  #deadWebsockets = 0;
  #websocketTimer = 0;
  #closed = new AbortController();
  #socket;
  #changed;

  /**
   * @param {string} code @param {string | null} token @param {() => void} changed
   * @param {{invitation?: string, transfer?: string}} [link] The secret for a remote seat, or from another device.
   */
  constructor(code, token, changed, link) {
    this.token = token;
    this.#changed = changed;
    const socket = io({
      query: { room: code },
      auth: (send) =>
        send({ token: this.token ?? undefined, password: this.#password || undefined, ...link, patches: "nested" }),
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      reconnectionDelay: 400,
      reconnectionDelayMax: RETRY_MS,
      timeout: ANSWER_MS,
      autoConnect: false,
      forceNew: true,
    });
    this.#socket = socket;
    socket.on("connect", () => clearTimeout(this.#websocketTimer));
    socket.on("welcome", ({ member, token }) => {
      this.member = member;
      this.token = token;
    });
    socket.on("state", (state) => this.#receive(state));
    socket.on("patch", ({ base, seq, changes }) => {
      if (this.online && this.state && this.state.seq === base) this.#receive(patched(this.state, changes));
      else if (seq > (this.state?.seq ?? 0)) socket.emit("command", { type: "resync" });
    });
    socket.on("removed", (problem) => this.#lose(problem));
    socket.on("connect_error", (error) => {
      if (socket.active) this.#startByPolling();
      this.#lose(reasonFor(error));
    });
    socket.on("disconnect", () => this.#lose());
    socket.io.on("reconnect_attempt", () => this.#watchWebsocket());
    const { signal } = this.#closed;
    addEventListener("online", () => this.check(), { signal });
    addEventListener("pagehide", () => socket.disconnect(), { signal });
    addEventListener("pageshow", (event) => event.persisted && this.check(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.check(), { signal });
    this.#connect();
  }

  /** Whether a command's answer is late. */
  get waiting() {
    return this.online && this.#lateAnswers > 0;
  }

  /** The server's clock, in seconds. */
  now = () => Date.now() / 1000 + this.#skew;

  /** Listens for an event until the returned function is called. @param {string} event @param {(payload: any) => void} handler */
  on(event, handler) {
    this.#socket.on(event, handler);
    return () => void this.#socket.off(event, handler);
  }

  /** Sends a command. Never rejects. @param {string} type @param {object} [fields] @returns {Promise<Ack>} */
  request = async (type, fields, timeout = ANSWER_MS) => {
    if (!this.online) return failure("offline", "Not connected. Try again in a moment.");
    const socket = this.#socket;
    const id = socket.id;
    const answered = this.#expectAnswer();
    try {
      return await socket.timeout(timeout).emitWithAck("command", { ...fields, type });
    } catch {
      // A connection that has died silently would otherwise be noticed only at the next missed heartbeat.
      if (socket.connected && socket.id === id) {
        // Some filters pass a websocket's first frames and then stop. A probe fails after any sleep, so it does not count.
        const counts = type !== "ping" && socket.io.engine.transport.name === "websocket";
        if (counts && ++this.#deadWebsockets > 1) socket.io.opts.transports = ["polling"];
        this.#reconnect();
      }
      return failure("timeout", "The server did not answer. Reconnecting…");
    } finally {
      answered();
    }
  };

  /** Tries again, with a password. @param {string} password */
  enterPassword(password) {
    this.#password = password;
    this.refusal = { code: "password_required", message: "" };
    this.delay = null;
    this.#changed();
    this.#reconnect();
  }

  /** After a sleep or a change of network, a socket may look open and be dead. Any answer shows that it is not. */
  check() {
    if (this.online) this.request("ping", {}, PROBE_MS);
    else if (this.state && !this.refusal) this.#reconnect();
  }

  /** Leaves the room for good. */
  close() {
    this.#closed.abort();
    this.#changed = () => {};
    this.#socket.disconnect();
  }

  #connect() {
    if (this.#closed.signal.aborted) return;
    this.#socket.connect();
    this.#watchWebsocket();
  }

  #reconnect() {
    this.#socket.disconnect();
    this.#connect();
  }

  /** Some filters accept a websocket and drop its frames, which raises no error. */
  #watchWebsocket() {
    clearTimeout(this.#websocketTimer);
    if (this.#socket.io.opts.transports?.[0] !== "websocket") return;
    this.#websocketTimer = setTimeout(() => {
      if (!this.#socket.active) return;
      this.#startByPolling();
      this.#reconnect();
    }, WEBSOCKET_MS);
  }

  /** From now on, a websocket takes over from polling only once it has carried a probe both ways. */
  #startByPolling() {
    const { opts } = this.#socket.io;
    if (opts.transports?.[0] === "websocket") opts.transports = ["polling", "websocket"];
  }

  /** Turns `waiting` on unless the returned function is called soon, and off again when it is. */
  #expectAnswer() {
    let late = false;
    const timer = setTimeout(() => {
      late = true;
      this.#lateAnswers++;
      this.#changed();
    }, WAITING_MS);
    return () => {
      clearTimeout(timer);
      if (!late) return;
      this.#lateAnswers--;
      this.#changed();
    };
  }

  /** @param {import("./types.js").State<any>} state */
  #receive(state) {
    // Delay on the way only ever makes the server's clock look early, so the latest-looking reading is the best.
    const skew = state.time - Date.now() / 1000;
    this.#skew = this.online ? Math.max(this.#skew, skew) : skew;
    this.state = state;
    this.online = true;
    this.refusal = this.delay = null;
    this.#changed();
  }

  /** @param {Problem} [problem] */
  #lose(problem) {
    clearTimeout(this.#websocketTimer);
    this.online = false;
    if (problem?.code && WORTH_RETRYING.includes(problem.code)) this.delay = problem;
    else if (problem?.code) {
      this.refusal = problem;
      // The library would go on trying after a refusal in HTTP.
      if (!this.#socket.connected && this.#socket.active) this.#socket.disconnect();
    }
    // It retries a broken connection by itself, but not one that the server ended.
    setTimeout(() => this.refusal || this.#socket.active || this.#connect(), RETRY_MS * (0.3 + Math.random()));
    this.#changed();
  }
}
