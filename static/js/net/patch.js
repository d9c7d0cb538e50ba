/**
 * A value after a patch's nested changes. The old one is left as it was, since a page may still be drawing it.
 * @template T @param {T} value @param {any} changes @returns {T}
 */
export function patched(value, changes) {
  if (Array.isArray(changes)) return changes[0];
  /** @type {any} */
  const copy = Array.isArray(value) ? [...value] : { ...value };
  for (const [key, change] of Object.entries(changes)) {
    if (Array.isArray(value) && key === "shift") copy.shift();
    else if (Array.isArray(value) && key === "push") copy.push(...change);
    else copy[key] = patched(copy[key], change);
  }
  return copy;
}
