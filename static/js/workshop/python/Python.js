const ANSWER_MS = 15_000;
const START_MS = 120_000;
const NEEDED = ["wasm", "stdlib", "msgspec", "holecard"];
/** Each is fetched when a request first names it, in the agent's code or among the opponents. */
const ON_DEMAND = { numpy: /numpy\b/, champion: /Champion|agents\b/ };

const NOT_FETCHED = "Python could not be fetched from the server. Check your connection, and try again.";
const NOT_STARTED =
  "Python could not start in this browser. Close other tabs and try again, or use a newer Chrome or Firefox.";
const TOO_OLD = "This browser is too old to run Python. Update it, or use a recent Chrome, Edge, Firefox or Safari.";
/** @param {number} ms */
const stuck = (ms) =>
  `Your agent did not answer for ${ms / 1000} seconds, so it was stopped. Look for a loop or a calculation that never ends.`;
const CRASHED = "Your agent brought Python down. Look for a function that calls itself without end, or for huge data.";

/** What has been fetched, for all the Pythons. @type {Map<string, Promise<ArrayBuffer>>} */
const fetched = new Map();

/** Thrown to whoever was waiting for a Python that was stopped. */
export class Stopped extends Error {}

/** @typedef {{worker: string, files: Record<string, {name: string, bytes: number}>}} Downloads */

/** The worker that runs Python. It starts when it is needed, and again after it has been stopped. */
export class Python {
  /** How far loading has got: a share of the download, then 1 while Python starts. Null when nothing is loading. @type {number | null} */
  loading = null;
  /** Why it did not load. */
  problem = "";
  /** @type {Worker | null} */
  #worker = null;
  /** The files that the worker has. */
  #given = new Set();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {((error: Error) => void) | null} */
  #abandon = null;
  #downloads;
  #changed;

  /** @param {Downloads} downloads @param {() => void} changed */
  constructor(downloads, changed) {
    this.#downloads = downloads;
    this.#changed = changed;
  }

  /** Loads it ahead of the first request. Resolves with whether it started; a failure shows in `problem`. */
  prepare() {
    return this.#inTurn(() => this.#give(NEEDED)).then(
      () => true,
      () => false,
    );
  }

  /** Requests are answered in order. @param {string} type @param {{source?: string} & Record<string, unknown>} [fields] @param {number} ms @returns {Promise<any>} */
  ask(type, fields = {}, ms = ANSWER_MS) {
    return this.#inTurn(async () => {
      const words = JSON.stringify([fields.source, fields.opponents, fields.assignment]);
      await this.#give([
        ...NEEDED,
        ...Object.entries(ON_DEMAND).flatMap(([name, sign]) => (sign.test(words) ? name : [])),
      ]);
      const reply = await this.#exchange({ request: JSON.stringify({ type, ...fields }) }, ms, stuck(ms), CRASHED);
      if (reply.error) throw new Error(reply.error);
      return reply.result;
    });
  }

  /** Ends whatever it is doing now, even an endless loop, if that goes on for so long. @param {number} ms */
  stopUnlessAnswered(ms) {
    const doing = this.loading === null && this.#abandon;
    if (doing) setTimeout(() => this.#abandon === doing && doing(new Stopped()), ms);
  }

  /** @template T @param {() => Promise<T>} action */
  #inTurn(action) {
    const result = this.#queue.then(action);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** @param {number | null} loading */
  #show(loading) {
    this.loading = loading;
    this.#changed();
  }

  /** @param {string[]} names */
  async #give(names) {
    const missing = names.filter((name) => !this.#given.has(name));
    if (missing.length === 0) return;
    this.problem = "";
    try {
      // Pyodide needs WebAssembly's exceptions. The worker tests for the rest, which takes the download.
      if (!Reflect.has(globalThis.WebAssembly ?? {}, "Tag")) throw new Error(TOO_OLD);
      const files = await this.#fetchAll(missing);
      this.#show(1);
      this.#worker ??= new Worker(`/static/${this.#downloads.worker}`, { type: "module" });
      const { tooOld } = await this.#exchange({ files }, START_MS, NOT_STARTED, NOT_STARTED);
      if (tooOld) throw new Error(TOO_OLD);
      for (const name of missing) this.#given.add(name);
    } catch (error) {
      this.problem = /** @type {Error} */ (error).message;
      throw error;
    } finally {
      this.#show(null);
    }
  }

  /** @param {string[]} names */
  async #fetchAll(names) {
    const wanted = names.filter((name) => !fetched.has(name));
    const total = wanted.reduce((sum, name) => sum + this.#downloads.files[name].bytes, 0);
    let done = 0;
    /** @type {Transformer<Uint8Array, Uint8Array>} */
    const counting = {
      transform: (piece, stream) => {
        done += piece.length;
        if (this.loading !== null) this.#show(Math.min(done / total, 0.99));
        stream.enqueue(piece);
      },
    };
    /** @param {string} name */
    const fetchOne = async (name) => {
      const reply = await fetch(`/static/${this.#downloads.files[name].name}`);
      if (!reply.ok) throw new Error();
      return new Response(reply.body?.pipeThrough(new TransformStream(counting))).arrayBuffer();
    };
    /** @param {string} name */
    const forget = (name) => () => {
      fetched.delete(name);
      throw new Error(NOT_FETCHED);
    };
    this.#show(0);
    for (const name of wanted) fetched.set(name, fetchOne(name).catch(forget(name)));
    return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await fetched.get(name)])));
  }

  /**
   * The author's code can send anything from the worker. So a reply is only ever data, and one too many ends the worker.
   * @param {object} message @param {number} ms @param {string} silent @param {string} broken @returns {Promise<any>}
   */
  #exchange(message, ms, silent, broken) {
    const worker = /** @type {Worker} */ (this.#worker);
    return new Promise((resolve, reject) => {
      /** @param {Error} error */
      const end = (error) => {
        clearTimeout(timer);
        worker.terminate();
        worker.onmessage = worker.onerror = this.#abandon = this.#worker = null;
        this.#given.clear();
        reject(error);
      };
      const timer = setTimeout(() => end(new Error(silent)), ms);
      this.#abandon = end;
      worker.onerror = () => end(new Error(broken));
      worker.onmessage = ({ data }) => {
        clearTimeout(timer);
        this.#abandon = null;
        worker.onmessage = () => end(new Error(broken));
        try {
          const reply = JSON.parse(data);
          if (reply.crash) throw new Error(reply.crash);
          resolve(reply);
        } catch (error) {
          console.warn(error);
          end(new Error(broken));
        }
      };
      worker.postMessage(message);
    });
  }
}
