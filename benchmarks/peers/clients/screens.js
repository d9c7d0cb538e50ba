import { patched } from "../../../static/js/net/patch.js";

/** The latest state that each player of a table has been sent. */
export class Screens {
  /** @type {number[]} */
  #versions = Array(6).fill(-1);
  #newest = -1;
  #text = "";
  /** @type {any[] | null} */
  #parsed = null;
  /** @type {{version: number, resolve: () => void} | null} */
  #waiting = null;

  /** @param {number} seat @param {string} event @param {string} key What stands before the state's number. */
  show(seat, event, key) {
    const at = event.indexOf(key) + key.length;
    const version = Number.parseInt(event.slice(at, at + 16), 10);
    this.#versions[seat] = version;
    if (version > this.#newest) {
      // A table's six clients get the same patches, so one copy of the state serves them all.
      if (event.startsWith('["patch"')) this.#patch(JSON.parse(event)[1]);
      else [this.#text, this.#parsed] = [event, null];
      this.#newest = version;
    }
    this.#check();
  }

  /** @returns {any[]} The newest event, parsed. */
  read() {
    this.#parsed ??= /** @type {any[]} */ (JSON.parse(this.#text));
    return this.#parsed;
  }

  /** @param {{base: number, changes: object}} patch */
  #patch({ base, changes }) {
    if (base !== this.#newest) throw new Error(`a patch for ${base} came at ${this.#newest}`);
    this.#parsed = ["state", patched(this.read()[1], changes)];
  }

  /** @param {number} version @returns {Promise<void>} Resolves once all six have it, or a later one. */
  reach(version) {
    return new Promise((resolve) => {
      this.#waiting = { version, resolve };
      this.#check();
    });
  }

  #check() {
    if (this.#waiting && Math.min(...this.#versions) >= this.#waiting.version) {
      this.#waiting.resolve();
      this.#waiting = null;
    }
  }
}

/** Everyone plays as the dealer does, and seat 0 starts each round.
 * @param {number | null} active @param {(seat: number) => number} points */
export function decide(active, points) {
  return active === null ? { seat: 0, type: "deal" } : { seat: active, type: points(active) < 17 ? "hit" : "stand" };
}
