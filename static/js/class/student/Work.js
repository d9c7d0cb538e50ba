import { html } from "../../ui/html.js";
import { useFetched } from "../../ui/useFetched.js";
import { GradePanel } from "./GradePanel.js";
import { Results } from "./Results.js";
import { Versions } from "./Versions.js";

/**
 * One student's grade, versions and results, which are fetched again when `changes` do. The `children` come before the grade.
 * @param {{routes: import("../types.js").Routes, assignment: import("../types.js").Assignment, working: number | null,
 *   inTeam?: boolean, changes: unknown[], children?: (grade: import("../types.js").Grade) => import("preact").ComponentChild}} props
 */
export function Work({ routes, assignment, working, inTeam, changes, children }) {
  const { edition, graded_at: gradedAt, ladder } = assignment;
  const fetched = useFetched(async () => edition && routes.get("feedback"), [...changes, edition, gradedAt]);
  /** @type {import("../types.js").Grade | null} */
  const grade = fetched.reply || null;
  return html`${grade && children?.(grade)}
    ${edition > 0 && html`<${GradePanel} routes=${routes} fetched=${fetched} />`}
    <${Versions} routes=${routes} working=${working} inTeam=${inTeam} grade=${grade} changes=${[...changes, edition, ladder]} />
    <${Results} routes=${routes} run=${ladder} />`;
}
