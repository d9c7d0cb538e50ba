/** @typedef {{op: "add" | "remove" | "replace", path: string, value?: unknown}} Operation The part of RFC 6902 that the server uses. */

/** @param {any} node @param {string[]} path @param {Operation} operation @returns {any} */
function changed(node, [key, ...rest], operation) {
  const { op, value } = operation;
  if (key === undefined) return value;
  const copy = Array.isArray(node) ? [...node] : { ...node };
  if (rest.length > 0 || op === "replace") copy[key] = changed(node[key], rest, operation);
  else if (Array.isArray(copy)) copy.splice(Number(key), op === "add" ? 0 : 1, ...(op === "add" ? [value] : []));
  else if (op === "add") copy[key] = value;
  else delete copy[key];
  return copy;
}

/** @param {string} path */
const keysOf = (path) =>
  path
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));

/** The state after a patch. The old one is left as it was, since a page may still be drawing it. @template T @param {T} state @param {Operation[]} operations @returns {T} */
export const patched = (state, operations) =>
  operations.reduce((sofar, operation) => changed(sofar, keysOf(operation.path), operation), state);
