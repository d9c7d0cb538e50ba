// Bundles the pages into static/dist: content-hashed files, their compressed copies, and a manifest for the server.
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import { OLDEST } from "./build/browsers.mjs";
import { licences } from "./build/licences.mjs";
import { buildPython } from "./build/python.mjs";
import { buildSandbox } from "./build/sandbox.mjs";

// Brotli would take half a minute over a larger file, and browsers use it only with https.
const MOST_FOR_BROTLI = 1_000_000;

const here = fileURLToPath(new URL(".", import.meta.url));
const dist = join(here, "dist");
const pages = readdirSync(join(here, "js")).filter((page) => existsSync(join(here, `js/${page}/main.js`)));

/**
 * Each page is bundled alone. Sharing chunks cut the hold'em table's first load into 34 files in place of 12, and so
 * made it a sixth heavier.
 * @param {string} page
 */
const bundle = (page) =>
  build({
    absWorkingDir: here,
    entryPoints: { [page]: `js/${page}/main.js`, icon: "icon.svg" },
    entryNames: "[name]-[hash]",
    loader: { ".svg": "copy" },
    outdir: dist,
    bundle: true,
    splitting: true,
    // Every lazy part then depends on all of the first load, which so stays in one file and is not cut into dozens.
    inject: [`js/${page}/main.js`],
    minify: true,
    format: "esm",
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
    metafile: true,
    write: false,
    logLevel: "warning",
  }).catch(() => process.exit(1));

const bundles = await Promise.all(pages.map(bundle));
const outputFiles = bundles.flatMap((one) => one.outputFiles);
const outputs = Object.assign({}, ...bundles.map((one) => one.metafile.outputs));

/** A running server may be reading the folder, so a file appears whole or not at all. */
function publish(name, bytes) {
  const draft = join(dist, `.${process.pid}.draft`);
  writeFileSync(draft, bytes);
  renameSync(draft, join(dist, name));
}

/** The chunks that a script needs before it can run. */
function chunksOf(path) {
  const direct = outputs[path].imports.filter((entry) => entry.kind === "import-statement");
  return direct.flatMap((entry) => [entry.path, ...chunksOf(entry.path)]);
}

mkdirSync(dist, { recursive: true });
const current = new Set(["manifest.json", "licences.txt"]);
const python = await buildPython(here);
for (const { path, contents } of [...outputFiles, ...python.outputFiles]) {
  const name = basename(path);
  for (const suffix of ["", ".gz", ".br"]) current.add(name + suffix);
  if (existsSync(join(dist, name))) continue;
  if (!name.endsWith(".whl")) {
    publish(`${name}.gz`, gzipSync(contents, { level: 9 }));
    if (contents.length < MOST_FOR_BROTLI) publish(`${name}.br`, brotliCompressSync(contents));
  }
  publish(name, contents);
}

const sandbox = await buildSandbox(here);
current.add(sandbox.name);
publish(sandbox.name, sandbox.contents);

const manifest = {
  icon: [...current].find((name) => /^icon-.*\.svg$/.test(name)),
  python: python.manifest,
  sandbox: sandbox.name,
};
for (const page of pages) {
  const [path, output] = Object.entries(outputs).find(([, file]) => file.entryPoint === `js/${page}/main.js`);
  manifest[page] = {
    js: basename(path),
    css: [basename(output.cssBundle)],
    preload: [...new Set(chunksOf(path))].map((chunk) => basename(chunk)),
  };
}
const inputs = bundles.flatMap((one) => Object.keys(one.metafile.inputs));
publish("licences.txt", licences(here, inputs));
publish("manifest.json", JSON.stringify(manifest, null, 2));

// Old files stay by default, because a page that is already open may still ask for them.
if (process.argv.includes("--clean")) {
  for (const name of readdirSync(dist)) if (!current.has(name)) rmSync(join(dist, name));
}
