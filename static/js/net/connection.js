import { io } from "socket.io-client";

const ANSWER_MS = 10_000;
const PROBE_MS = 4_000;
const RETRY_MS = 3_000;
const WORTH_RETRYING = ["rate_limited", "server_full", "unavailable"];

/** @typedef {{code: string, message: string}} Problem */
/** @typedef {{ok: boolean, seq?: number, error?: Problem} & Record<string, any>} Ack */

/** @param {string} code @param {string} message @returns {Ack} */
const failure = (code, message) => ({ ok: false, error: { code, message } });

/** One person's line to a room. It comes back by itself until the server turns it away for good. */
export class Connection {
  /** @type {import("../room/types.js").State<any> | null} */
  state = null;
  /** Why the server will not have us. @type {Problem | null} */
  refusal = null;
  /** Why the server cannot have us yet. @type {Problem | null} */
  delay = null;
  member = "";
  online = false;
  #password = "";
  #skew = 0;
  #socket;
  #changed;

  /** @param {string} code @param {string | null} token @param {() => void} changed */
  constructor(code, token, changed) {
    this.token = token;
    this.#changed = changed;
    const socket = io({
      query: { room: code },
      auth: (send) => send({ token: this.token ?? undefined, password: this.#password || undefined }),
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      reconnectionDelay: 400,
      reconnectionDelayMax: RETRY_MS,
      timeout: ANSWER_MS,
    });
    this.#socket = socket;
    socket.on("welcome", ({ member, token }) => {
      this.member = member;
      this.token = token;
    });
    socket.on("state", (state) => this.#receive(state));
    socket.on("removed", (problem) => this.#lose(problem));
    socket.on("connect_error", (error) => {
      // Some proxies swallow a websocket without an error, so later tries start by polling and then upgrade.
      if (socket.active) socket.io.opts.transports = ["polling", "websocket"];
      this.#lose(/** @type {{data?: Problem}} */ (error).data);
    });
    socket.on("disconnect", () => this.#lose());
    addEventListener("online", () => this.check());
    addEventListener("pagehide", () => socket.disconnect());
    addEventListener("pageshow", (event) => event.persisted && this.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
  }

  /** The server's clock, in seconds. */
  now = () => Date.now() / 1000 + this.#skew;

  /** Sends a command. Never rejects. @param {string} type @param {object} [fields] @returns {Promise<Ack>} */
  request = async (type, fields, patience = ANSWER_MS) => {
    if (!this.online) return failure("offline", "Not connected. Try again in a moment.");
    const socket = this.#socket;
    const line = socket.id;
    try {
      return await socket.timeout(patience).emitWithAck("command", { ...fields, type });
    } catch {
      // A line that has died without a word would otherwise be noticed only at the next missed heartbeat.
      if (socket.connected && socket.id === line) this.#redial();
      return failure("timeout", "The server did not answer. Reconnecting…");
    }
  };

  /** Asks again, with a password. @param {string} password */ knock(password) {
    this.#password = password;
    this.refusal = { code: "password_required", message: "" };
    this.delay = null;
    this.#changed();
    this.#redial();
  }

  /** After a sleep or a change of network, a socket may look open and be dead. Any answer shows that it is not. */
  check() {
    if (this.online) this.request("ping", {}, PROBE_MS);
    else if (this.state && !this.refusal) this.#redial();
  }

  #redial() {
    this.#socket.disconnect().connect();
  }

  /** @param {import("../room/types.js").State<any>} state */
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
    this.online = false;
    if (problem?.code && WORTH_RETRYING.includes(problem.code)) this.delay = problem;
    else if (problem?.code) this.refusal = problem;
    // The library retries a broken line by itself, but not one that the server ended.
    setTimeout(() => this.refusal || this.#socket.active || this.#socket.connect(), RETRY_MS * (0.3 + Math.random()));
    this.#changed();
  }
}
