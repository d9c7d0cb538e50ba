// The one script that Deno runs for the `wasm` level of isolation. Its Python is the workshop's.
import { basename } from "node:path";
import { build } from "esbuild";

/** @param {string} here the folder static */
export async function buildSandbox(here) {
  /** @param {string} file @param {Record<string, string>} [define] */
  const bundle = async (file, define) => {
    const { outputFiles } = await build({
      absWorkingDir: here,
      entryPoints: { sandbox: `js/sandbox/${file}` },
      entryNames: "[name]-[hash]",
      outdir: "dist",
      external: ["node:*", "ws"],
      define,
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
      logLevel: "error",
    });
    return outputFiles[0];
  };
  const worker = await bundle("worker.js");
  const { path, contents } = await bundle("watchdog.js", { WORKER_SOURCE: JSON.stringify(worker.text) });
  return { name: basename(path), contents };
}
