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

/** Between two looks at the clock in a sleep. A longer gap was spent waiting for a processor. */
const LONGEST_STEP_MS = 0.05;

/**
 * Python sleeps here by watching this clock, and is charged for the processor that this takes. So it stands still while
 * the process has none, or sleep would be cheaper on a busy machine.
 */
export function sleepClock() {
  let [last, counted] = [0, 0];
  return () => {
    const now = performance.now();
    counted += Math.min(now - last, LONGEST_STEP_MS);
    last = now;
    return counted;
  };
}
