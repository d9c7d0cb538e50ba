// The workshop's Python: the script of its worker, and the files that the page fetches for it.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { basename, extname, join, parse } from "node:path";
import { build } from "esbuild";
import { loadPyodide, version } from "pyodide";
import { exportingState } from "./hidden-state.mjs";

/** @param {string | Uint8Array} contents */
const hashOf = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 12);

/** @param {string} key @param {string} source @param {(bytes: Buffer) => Buffer} [change] */
function download(key, source, change = (bytes) => bytes) {
  const contents = change(readFileSync(source));
  return { key, contents, path: `python-${key}-${hashOf(contents)}${extname(source)}` };
}

/** The folder of what repack.py makes. That takes seconds, so it is kept. @param {string} here the folder static */
async function repacked(here) {
  const [script, wanted] = ["build/repack.py", "wheels/wheels.txt"].map((name) =>
    readFileSync(join(here, name), "utf8"),
  );
  const folder = join(here, "../node_modules/.cache", `python-${hashOf(version + script + wanted)}`);
  if (existsSync(folder)) return folder;
  // With a fixed seed, every build gives the same bytes, and so the same name.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
  const draft = `${folder}.${process.pid}`;
  mkdirSync(draft, { recursive: true });
  pyodide.mountNodeFS("/wheels", join(here, "wheels"));
  pyodide.mountNodeFS("/repacked", draft);
  pyodide.runPython(script);
  if (!existsSync(folder)) renameSync(draft, folder);
  return folder;
}

/** @param {string} here the folder static */
export async function buildPython(here) {
  const folder = await repacked(here);
  const files = [
    download("wasm", join(here, "../node_modules/pyodide/pyodide.asm.wasm"), exportingState),
    ...readdirSync(folder).map((name) => download(parse(name).name, join(folder, name))),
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
