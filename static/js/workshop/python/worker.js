// Runs Python, and with it the author's code. The server's policy for this script allows no network at all, so the page
// hands it every file. A worker cannot see the page or its localStorage, where the tokens are.
import { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const MOST_MEMORY_BYTES = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

/** @type {import("pyodide").PyodideInterface} */
let pyodide;
/** @type {(request: string) => string} */
let answer;

/** Past the limit, Python gets a MemoryError, and the tab lives. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + Number(pages) * PAGE_BYTES > MOST_MEMORY_BYTES) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
}

/** @param {Record<string, ArrayBuffer>} files */
async function start({ wasm, stdlib }) {
  limitMemory();
  globalThis.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  pyodide = await loadPyodide({
    indexURL: "/",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
    // As in an agent's process: sets of strings are walked in the same order in every run.
    env: { PYTHONHASHSEED: "0" },
    stdin: () => null,
    stdout: () => {},
    stderr: () => {},
  });
  Reflect.deleteProperty(globalThis, "fetch");
}

/** @param {{files?: Record<string, ArrayBuffer>, request?: string}} message */
async function handle({ files = {}, request }) {
  if (files.wasm && !WebAssembly.validate(files.wasm)) return JSON.stringify({ tooOld: true });
  if (files.wasm) await start(files);
  for (const [name, bytes] of Object.entries(files)) {
    if (name === "wasm" || name === "stdlib") continue;
    pyodide.unpackArchive(bytes, "zip", { extractDir: pyodide.runPython("import site; site.getsitepackages()[0]") });
    pyodide.runPython("import importlib; importlib.invalidate_caches()");
  }
  answer ??= pyodide.runPython("from holecard.workshop.requests import Requests; Requests().answer");
  return request ? answer(request) : "{}";
}

self.onmessage = ({ data }) =>
  handle(data).then(postMessage, (error) => postMessage(JSON.stringify({ crash: String(error).slice(-600) })));
