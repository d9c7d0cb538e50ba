// The workshop's Python: the script of its worker, and the files that the page fetches for it.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { build } from "esbuild";
import { loadPyodide } from "pyodide";

/** @param {string} key @param {Uint8Array} contents @param {string} extension */
function download(key, contents, extension) {
  const hash = createHash("sha256").update(contents).digest("hex").slice(0, 12);
  return { key, contents, path: `python-${key}-${hash}${extension}` };
}

/** @param {string} here the folder static */
async function compiledStdlib(here) {
  // With a fixed seed, every build gives the same bytes, and so the same name.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  pyodide.runPython(readFileSync(join(here, "build/compile_stdlib.py"), "utf8"));
  return pyodide.FS.readFile("/stdlib.zip");
}

/** @param {string} here the folder static */
export async function buildPython(here) {
  const wheels = readdirSync(join(here, "wheels")).filter((name) => name.endsWith(".whl"));
  const sources = {
    wasm: join(here, "../node_modules/pyodide/pyodide.asm.wasm"),
    ...Object.fromEntries(wheels.map((name) => [name.split("-")[0], join(here, "wheels", name)])),
  };
  const files = [
    ...Object.entries(sources).map(([key, source]) => download(key, readFileSync(source), extname(source))),
    download("stdlib", await compiledStdlib(here), ".zip"),
  ];
  // One file with no imports, because the worker's policy lets it load nothing. The server knows it by its name.
  const { outputFiles } = await build({
    absWorkingDir: here,
    entryPoints: { "python-worker": "js/workshop/python/worker.js" },
    entryNames: "[name]-[hash]",
    outdir: "dist",
    external: ["node:*", "ws"],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
  });
  return {
    outputFiles: [...outputFiles, ...files],
    manifest: {
      worker: basename(outputFiles[0].path),
      files: Object.fromEntries(files.map(({ key, path, contents }) => [key, { name: path, bytes: contents.length }])),
    },
  };
}
