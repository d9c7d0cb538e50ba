// What Deno runs for the `wasm` level of isolation. An agent can hold its thread for ever, so it gets a worker, and this
// thread ends the process when Holecard has gone, however that happened.

const BEAT_MS = 250;
const { Deno } = /** @type {any} */ (globalThis);

// From a blob, since a worker's file would need the permission to read. The build puts the text of worker.js here.
// @ts-expect-error
new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })), { type: "module" });

setInterval(() => {
  try {
    Deno.stderr.writeSync(Uint8Array.of(10));
  } catch {
    Deno.exit(1);
  }
}, BEAT_MS);
