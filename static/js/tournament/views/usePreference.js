import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "../../ui/stored.js";

/** @typedef {"covered" | "narrated"} Preference */

// Held here as well as in storage, which a browser may refuse.
const chosen = { covered: recall("poker.covered") === "on", narrated: recall("poker.narrated") === "on" };
/** @type {Set<(change: object) => void>} */
const readers = new Set();

/** A switch of this spectator's own, kept between visits. @param {Preference} name @returns {[boolean, () => void]} */
export function usePreference(name) {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    readers.add(redraw);
    return () => void readers.delete(redraw);
  }, []);
  const toggle = () => {
    chosen[name] = !chosen[name];
    remember(`poker.${name}`, chosen[name] ? "on" : null);
    for (const reader of readers) reader({});
  };
  return [chosen[name], toggle];
}
