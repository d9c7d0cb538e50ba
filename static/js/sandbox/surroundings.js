/**
 * Sets up the globals that Emscripten will find. Python's clocks run `slowness` times slower than real ones, as its time
 * bank does, so an agent that thinks or sleeps for 40 ms is charged 40 ms, as at every other level.
 * @param {number} slowness
 */
export function surround(slowness) {
  // Emscripten would take Deno for Node, and ask for real files.
  for (const name of ["process", "Deno"]) Reflect.deleteProperty(globalThis, name);
  // With these, Python's system calls could wait for promises.
  for (const name of ["Suspending", "promising"]) Reflect.deleteProperty(WebAssembly, name);
  const [real, started] = [performance.now.bind(performance), Date.now()];
  performance.now = () => real() / slowness;
  Date.now = () => started + real() / slowness;
}
