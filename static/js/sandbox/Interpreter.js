// Pyodide's CPython without Pyodide's own start-up, which is what joins it to JavaScript. All that it knows is then in
// its memory, so a copy of that, an image, brings it back to an earlier moment, in this process or another.
// @ts-expect-error It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { gate } from "./gate.js";
import { sleepClock } from "./surroundings.js";

const PAGE_BYTES = 1 << 16;
/** Room for an ordinary agent, since memory that has grown never shrinks. */
const SPARE_BYTES = 12 << 20;
const SIGUSR1 = 10;
/** Python looks for signals this often in about a tenth of a second. */
const LOOKS_BETWEEN_SIGNALS = 20_000;
const ENVIRONMENT = { LANG: "C.UTF-8", PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" };

export class Interpreter {
  /** @type {any} */
  emscripten;
  /** @type {WebAssembly.Memory} */
  // @ts-expect-error `load` sets it.
  #memory;
  /** @type {[WebAssembly.Global, number][]} */
  #globals = [];
  /** @type {WebAssembly.Table[]} */
  #tables = [];
  /** @type {[string, number][]} */
  #compiledModules = [];
  #looks = 0;

  /** @param {Uint8Array<ArrayBuffer>} wasm */
  async load(wasm) {
    // A turn that goes on is interrupted now and then, so that Python can say which line it is on.
    const signal = () => (++this.#looks % LOOKS_BETWEEN_SIGNALS ? 0 : SIGUSR1);
    this.emscripten = await createPyodideModule({
      API: { runtimeEnv: {}, config: {} },
      noInitialRun: true,
      noExitRuntime: true,
      printErr() {},
      preRun: (/** @type {any} */ { ENV }) => Object.assign(ENV, ENVIRONMENT),
      instantiateWasm: (/** @type {any} */ imports, /** @type {Function} */ done) => {
        gate(imports.env, { _Py_CheckEmscriptenSignals_Helper: signal, emscripten_get_now: sleepClock() });
        const module = new WebAssembly.Module(wasm);
        const instance = new WebAssembly.Instance(module, imports);
        this.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
        // The build exports these: see build/hidden-state.mjs.
        for (const [name, state] of Object.entries(instance.exports)) {
          if (!name.startsWith("hidden_state_")) continue;
          if (state instanceof WebAssembly.Table) this.#tables.push(state);
          else this.#globals.push([/** @type {WebAssembly.Global} */ (state), 0]);
        }
        done(instance, module);
      },
    });
    for (const pair of this.#globals) pair[1] = pair[0].value;
  }

  /**
   * Link a compiled module, such as a part of NumPy. Python itself can link nothing. Every process must link the same
   * ones in the same order, so that their images fit each other.
   * @param {string} path @param {string} name
   */
  link(path, name) {
    /** @type {Record<string, Function>} */
    const exports = {};
    this.emscripten.loadDynamicLibrary(path, { global: false, nodelete: true }, exports);
    this.#compiledModules.push([name, this.emscripten.addFunction(exports[`PyInit_${name.split(".").at(-1)}`])]);
  }

  /** Start Python, where there is no image yet. */
  start() {
    const { emscripten } = this;
    const text = emscripten.stringToNewUTF8;
    for (const [name, init] of this.#compiledModules) emscripten._PyImport_AppendInittab(text(name), init);
    const words = emscripten._calloc(2, 4);
    emscripten.HEAPU32[words / 4] = text("python");
    emscripten._main(1, words);
    emscripten.HEAP32[emscripten._Py_EMSCRIPTEN_SIGNAL_HANDLING / 4] = 1;
  }

  /** @param {string} code @returns {boolean} whether it raised nothing */
  run(code) {
    return !this.emscripten._PyRun_SimpleString(this.emscripten.stringToNewUTF8(code));
  }

  startTurn() {
    this.#looks = 0;
  }

  /** Only between two calls of `run`. */
  image() {
    return this.emscripten.HEAPU8.slice(0, this.emscripten._sbrk(0));
  }

  /** @param {Uint8Array} image */
  restore(image) {
    const needed = Math.ceil((image.length + SPARE_BYTES) / PAGE_BYTES) * PAGE_BYTES;
    if (needed > this.#memory.buffer.byteLength) this.emscripten.growMemory(needed);
    this.emscripten.HEAPU8.set(image);
    this.emscripten.HEAPU8.fill(0, image.length);
    for (const [global, value] of this.#globals) global.value = value;
  }

  /** What `restore` cannot undo. Python can get no value of JavaScript's to put in a table, so only sizes change. */
  sizes() {
    return [this.#memory.buffer.byteLength, ...this.#tables.map((table) => table.length)].join();
  }
}
