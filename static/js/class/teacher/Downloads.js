import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { routesAbout } from "../assignment/choice.js";

/** @type {Record<string, [string, string]>} */
const SYSTEMS = {
  canvas: ["File for Canvas", "In Canvas, open Grades and choose Import."],
  moodle: ["File for Moodle", "In Moodle, open Grades, then Import, then CSV file."],
};

/**
 * `routes` are the whole class's.
 * @param {{routes: import("../types.js").Routes, table: import("../types.js").Table, assignment: import("../types.js").Assignment}} props
 */
export function Downloads({ routes, table: { assignments, roster_system: system }, assignment }) {
  const { assignment: number, graded_at: gradedAt, ladder } = assignment;
  /** @param {string} path @param {string} file @param {string} text */
  const button = (path, file, text, from = routes) =>
    html`<button class="button" onClick=${() => from.download(path, `${routes.code}-${file}`)}><${Icon} name="download" />${text}</button>`;
  /** @type {typeof button} */
  const own = (path, file, text) =>
    button(
      path,
      `${assignments.findIndex((one) => one.assignment === number) + 1}-${file}`,
      text,
      routesAbout(routes, { assignment: number }),
    );
  const [label, steps] = SYSTEMS[system ?? ""] ?? [];
  const withGoals = assignments.filter(({ edition }) => edition);
  const ungraded = withGoals.filter((one) => !one.graded_at).map(({ title }) => `“${title}”`);
  return html`<section class="panel" aria-label="Downloads">
    <h2>Downloads</h2>
    ${
      withGoals.length > 0 &&
      html`<h3>Grades of all assignments</h3>
        <div class="row">
          ${label && ungraded.length < withGoals.length && button(`${system}.csv`, `${system}.csv`, label)}
          ${button("grades.csv", "grades.csv", "Grades as CSV")}
        </div>
        <small>
          ${ungraded.length > 0 && `No final grading yet: ${ungraded.join(", ")}. `}
          ${
            !label
              ? "For a file that Canvas or Moodle imports, export its gradebook and give that to “Add students”. Students keep their links and work."
              : ungraded.length < withGoals.length
                ? steps
                : `The ${label.replace("File", "file")} comes after one.`
          }
        </small>
        <h3>This assignment</h3>`
    }
    <div class="row">
      ${own("submissions.zip", "latest-files.zip", "Everyone’s latest files")}
      ${gradedAt && own("submissions.zip?final=1", "graded-files.zip", "The files that were graded")}
      ${own("gradebook.csv", "gradebook.csv", "Ladder’s gradebook")}
      ${ladder && own("submissions.zip?graded=1", "ladder-files.zip", "The files on the ladder")}
    </div>
  </section>`;
}
