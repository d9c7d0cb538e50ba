import { useMemo, useState } from "preact/hooks";
import { Python } from "./Python.js";

/** Each takes about 100 MB. */
const howMany = ({ hardwareConcurrency: cores = 1 } = navigator) => (cores >= 8 ? 4 : Math.min(cores, 2));

/** The Pythons that share a match. The first also answers all else, and the page shows how it is loading. @param {import("./Python.js").Downloads} downloads */
export function usePythons(downloads) {
  const [, redraw] = useState({});
  return useMemo(() => Array.from({ length: howMany() }, (_, at) => new Python(downloads, () => at || redraw({}))), []);
}
