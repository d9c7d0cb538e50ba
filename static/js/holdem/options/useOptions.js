import { useState } from "preact/hooks";

/** The options in a form, which start as the table's, and those of them to send. @param {import("../types.js").Table} table */
export function useOptions(table) {
  const { chips, min_buy_in, max_buy_in } = table.options;
  const inForce = {
    ...table.options,
    min_buy_in: min_buy_in === chips ? null : min_buy_in,
    max_buy_in: max_buy_in === chips ? null : max_buy_in,
  };
  const [options, setOptions] = useState(/** @type {import("../types.js").Options} */ (inForce));
  const differs = (/** @type {string} */ name) =>
    JSON.stringify(Reflect.get(options, name)) !== JSON.stringify(Reflect.get(inForce, name));
  // A new variant would bring its own stakes in place of any that are not sent.
  const changed = Object.entries(options).filter(
    ([name]) => differs(name) || differs("variant") || (name.endsWith("buy_in") && differs("chips")),
  );
  return { options, setOptions, changed: Object.fromEntries(changed) };
}
