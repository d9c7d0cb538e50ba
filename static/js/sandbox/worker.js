// Plays one pass after another, each in a Python that is as good as new. sandbox/wasm/frames.py explains the orders.

import { Files } from "./files.js";
import { receive, receiveData, send } from "./frames.js";
import { Closed } from "./gate.js";
import { Interpreter } from "./Interpreter.js";
import { surround } from "./surroundings.js";

/** Thrown through Python when its pass is over. */
const OVER = Symbol();
/** A memory that has grown past this is not passed on to another agent, who would wait for it to be wiped. */
const LARGE_BYTES = 96 << 20;

/** @param {Uint8Array} bytes */
const text = (bytes) => new TextDecoder().decode(bytes);
/** @param {string} words */
const bytesOf = (words) => new TextEncoder().encode(words);

/** @param {number} count */
function receiveFiles(count) {
  return new Map(Array.from({ length: count }, () => [text(receive().body), receiveData()]));
}

const setup = JSON.parse(text(receive().body));
surround(setup.slowness);
const python = new Interpreter();
await python.load(receiveData());
const files = new Files(python.emscripten, receiveFiles(setup.libraries), setup.limits);
for (const [path, name] of setup.compiled) python.link(path, name);

/** @type {Map<string, Uint8Array>} */
const images = new Map();
/** @type {Map<string, Uint8Array>} */
let agentFiles = new Map();
/** The agent as it was once it had loaded. @type {{image: Uint8Array, folder: string} | null} */
let template = null;

const output = { write: (/** @type {Int8Array} */ bytes) => send("O", bytes) };
const answers = { write: (/** @type {Int8Array} */ bytes) => send("A", bytes) };

/** @param {{name: string, base: string | null, code: string}} order */
function makeImage({ name, base, code }) {
  files.renew(new Map(), [{}, output, output], "/");
  if (base) python.restore(/** @type {Uint8Array} */ (images.get(base)));
  else python.start();
  if (!python.run(code)) throw new Error("Python did not start.");
  const image = python.image();
  images.set(name, image);
  send("I", image);
}

/** @param {{image: string, code: string}} order */
function playPass({ image, code }) {
  let [unread, requests, sizesBeforeCards] = [new Uint8Array(), 0, ""];
  /** @param {Int8Array} into */
  const read = (into) => {
    if (!unread.length) {
      const { kind, body } = receive();
      if (kind !== "R") throw OVER;
      // The first request says what to load, and has no cards.
      if (++requests === 2) sizesBeforeCards = python.sizes();
      python.startTurn();
      unread = body;
    }
    const piece = unread.subarray(0, into.length);
    into.set(piece);
    unread = unread.subarray(piece.length);
    return piece.length;
  };
  python.restore(template?.image ?? /** @type {Uint8Array} */ (images.get(image)));
  files.renew(agentFiles, [{}, output, output, { read }, answers], template?.folder ?? "/");
  const { FS } = python.emscripten;
  const streams = [...FS.streams];
  /** @type {unknown} */
  let ending = { status: 1 };
  /** @type {typeof template} */
  let kept = null;
  send("S", new Uint8Array());
  try {
    // It returns when it is told to become a template, which can hold neither changed files nor open ones.
    const returned = python.run(code);
    const sameStreams = [...streams.keys(), ...Object.keys(FS.streams)].every(
      (n) => (FS.streams[n] ?? 0) === (streams[+n] ?? 0),
    );
    if (returned && !files.changed && sameStreams) kept = { image: python.image(), folder: FS.cwd() };
  } catch (error) {
    ending = error;
  }
  if (ending !== OVER) {
    send("X", bytesOf(describe(ending)));
    let order;
    do order = receive().kind;
    while (order === "R");
    if (order === "K") template = kept;
  }
  const fresh = requests < 2 || sizesBeforeCards === python.sizes();
  const large = python.emscripten.HEAPU8.length > LARGE_BYTES;
  send("E", bytesOf(JSON.stringify({ fresh, large, template: Boolean(template) })));
}

/** @param {any} ending */
function describe(ending) {
  if (ending instanceof Closed) return "called for something outside its sandbox";
  return typeof ending.status === "number" ? `exited with status ${ending.status}` : `crashed: ${ending.message}`;
}

while (true) {
  const { kind, body } = receive();
  const order = JSON.parse(text(body));
  if (kind === "I") images.set(order.name, receiveData());
  if (kind === "M") makeImage(order);
  if (kind === "F") [agentFiles, template] = [receiveFiles(order.count), null];
  if (kind === "S") playPass(order);
}
