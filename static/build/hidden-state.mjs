// Besides its memory, a WebAssembly module keeps state in globals and tables, and Pyodide's does not export them all.

const [TABLE_SECTION, GLOBAL_SECTION, EXPORT_SECTION] = [4, 6, 7];
const [TABLE, GLOBAL] = [1, 3];

/** @param {number} value */
const fiveBytes = (value) => [0, 7, 14, 21, 28].map((shift) => ((value >>> shift) & 127) | (shift < 28 ? 128 : 0));

/**
 * The same module, with its tables and its changeable globals exported as `hidden_state_0` and so on.
 * @param {Uint8Array} wasm
 */
export function exportingState(wasm) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm.slice()));
  const firstGlobal = imports.filter(({ kind }) => kind === "global").length;
  /** @type {number[][]} */
  const added = [];
  /** @param {number} kind @param {number} index */
  const add = (kind, index) => {
    const name = new TextEncoder().encode(`hidden_state_${added.length}`);
    added.push([name.length, ...name, kind, ...fiveBytes(index)]);
  };
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      value |= (wasm[at] & 127) << shift;
      more = wasm[at++] > 127;
    }
    return value;
  };
  while (at < wasm.length) {
    const section = wasm[at++];
    const start = at;
    const end = number() + at;
    const count = number();
    for (let index = 0; index < count && section === TABLE_SECTION; index++) add(TABLE, index);
    for (let index = 0; index < count && section === GLOBAL_SECTION; index++) {
      // Its type, whether it can change, and an expression of one instruction with one number.
      if (wasm[at + 1]) add(GLOBAL, firstGlobal + index);
      at += 3;
      number();
      at += 1;
    }
    if (section === EXPORT_SECTION) {
      const front = Uint8Array.from([...fiveBytes(count + added.length), ...added.flat()]);
      const size = Uint8Array.from(fiveBytes(front.length + end - at));
      return Buffer.concat([wasm.subarray(0, start), size, front, wasm.subarray(at)]);
    }
    at = end;
  }
  throw new Error("The module has no exports.");
}
