// Fails if the built CSS, or the files that are named, use anything that one of the oldest browsers lacks.
// What is inside @supports is allowed. The facts are MDN's.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { generate, parse, walk } from "css-tree";
import { OLDEST } from "./browsers.mjs";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A browser that ignores these shows the same page. Names with a vendor's prefix are meant for one browser anyway. */
const HARMLESS = /^(forced-color-adjust|scrollbar-color|:?-(webkit|moz)-)/;

/** MDN files these units under a family's name. */
const UNIT_FAMILIES = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** The entry of that name nearest to the top of a tree. Functions are filed under the type that they give. */
function find(trees, name) {
  if (!trees.length) return undefined;
  const below = (tree) => Object.keys(tree).flatMap((key) => (key === "__compat" ? [] : [tree[key]]));
  return trees.find((tree) => tree[name])?.[name] ?? find(trees.flatMap(below), name);
}

/** What to call a node of the syntax tree, and MDN's entry for it. */
function featureOf(node, property) {
  const name = typeof node.name === "string" ? node.name.toLowerCase() : "";
  switch (node.type) {
    case "Atrule":
      return [`@${name}`, css["at-rules"][name]];
    case "Feature":
      return [`(${name})`, css["at-rules"].media[name]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${name}`, css.selectors[name]];
    case "NestingSelector":
      return ["&", css.selectors.nesting];
    case "Declaration":
      return [node.property, css.properties[node.property]];
    case "Identifier":
      return [`${property}: ${name}`, css.properties[property]?.[name]];
    case "Function":
      return [`${name}()`, css.properties[property]?.[name] ?? find([css.types], name)];
    case "Dimension": {
      const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(node.unit))?.[1];
      return [node.unit, css.types.length[family ?? node.unit]];
    }
    default:
      return [];
  }
}

/** @param {(prefix: string) => boolean} alsoWritten whether the same rule has the feature with that prefix too */
function browsersWithout(entry, alsoWritten) {
  const works = (version) => (way) =>
    Number.parseFloat(String(way.version_added).replace("≤", "")) <= version &&
    !(Number.parseFloat(way.version_removed) <= version) &&
    !way.flags &&
    !way.alternative_name &&
    (!way.prefix || alsoWritten(way.prefix));
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![entry.__compat.support[browser]].flat().some(works(version)))
    .map(([browser, version]) => `${browser} ${version}`);
}

function problemsIn(path) {
  const problems = new Set();
  walk(parse(readFileSync(path, "utf8"), { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports" && !generate(node.prelude).startsWith("not"))
      return walk.skip;
    const property = node.property ?? this.declaration?.property;
    const [name, entry] = featureOf(node, property);
    if (!entry?.__compat || HARMLESS.test(name)) return;
    const alsoWritten = (prefix) => this.block?.children.some((other) => other.property === prefix + property);
    const browsers = browsersWithout(entry, alsoWritten);
    const place = this.rule ? ` in ${generate(this.rule.prelude)}` : "";
    if (browsers.length) problems.add(`${basename(path)}: ${name}${place} does not work in ${browsers.join(", ")}`);
  });
  return [...problems];
}

const dist = fileURLToPath(new URL("../dist", import.meta.url));
const built = () => readdirSync(dist).flatMap((name) => (name.endsWith(".css") ? [join(dist, name)] : []));
const problems = (process.argv.length > 2 ? process.argv.slice(2) : built()).flatMap(problemsIn);
for (const problem of problems) console.log(problem);
if (problems.length) {
  console.log("Write these in an older way, or put them inside @supports.");
  process.exitCode = 1;
}
