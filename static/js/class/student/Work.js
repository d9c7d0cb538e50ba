import { html } from "../../ui/html.js";
import { Results } from "./Results.js";
import { Versions } from "./Versions.js";

/**
 * One student's versions and results. The teacher names the `student`. Versions are fetched again when `changes` do.
 * @param {{routes: import("../types.js").Routes, student?: number, working: number | null, changes: unknown[],
 *   run: number | null}} props
 */
export function Work({ routes, student, working, changes, run }) {
  const query = student ? `?student=${student}` : "";
  return html`<${Versions} routes=${routes} query=${query} working=${working} changes=${[...changes, run]} />
    <${Results} routes=${routes} query=${query} run=${run} />`;
}
