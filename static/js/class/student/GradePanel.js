import { Callout } from "../../ui/Callout.js";
import { plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { Pending } from "../../ui/Pending.js";
import { Goals } from "../assignment/Goals.js";
import { points } from "../wording.js";

/** @param {{routes: import("../types.js").Routes, fetched: import("../../ui/useFetched.js").Fetched<import("../types.js").Grade>}} props */
export function GradePanel({ routes, fetched }) {
  const grade = fetched.reply;
  if (!grade || fetched.problem) return html`<${Pending} ...${fetched} />`;
  const { final, version, earned, penalty, waiting, by_hand: byHand } = grade;
  const counts = final || Boolean(byHand);
  const played = Boolean(version) && earned !== null;
  return html`<section class="panel" aria-label="Grade">
    <h2>${counts ? "Grade" : "Practice"}</h2>
    <p role="status">
      ${
        grade.points !== null &&
        (counts || played) &&
        html`<b class="grade-points">${points(grade.points)} of ${points(grade.points_possible)} points</b>${played && !byHand && ` for version ${version}.`} `
      }
      ${waiting && !final ? "The goals are being played on practice deals…" : !played && grade.reason}
    </p>
    ${
      byHand &&
      html`<${Callout} icon="pencil"><bdi>${byHand.by}</bdi> set these points by hand: <bdi>${byHand.note}</bdi><//>`
    }
    ${played && (byHand || penalty > 0) && html`<p>Version ${version} earned ${points(earned ?? 0)}${final ? "" : " in practice"}.${penalty > 0 && ` Being ${plural(grade.days_late, "day")} late cost ${points(penalty)}.`}</p>`}
    ${grade.outdated && html`<p class="muted">Something has changed since the final grading. It counts when the teacher grades again.</p>`}
    ${
      played &&
      html`<${Goals} label="Goals of version ${version}" goals=${grade.goals} />
        ${!final && html`<small>The final grading uses other deals, so a goal near its line may go the other way.</small>`}
        <button class="button small" onClick=${() => routes.download("feedback.html", "feedback.html")}><${Icon} name="download" />Feedback page</button>`
    }
  </section>`;
}
