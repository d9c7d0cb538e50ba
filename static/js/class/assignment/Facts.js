import { useVariant } from "../../poker/variant/descriptions.js";
import { VariantRules } from "../../poker/variant/VariantRules.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { lateRule, moment, points } from "../wording.js";

/** @type {Record<string, string>} */
const FINALS = { poker: "Watch the live final", holdem: "Play against the winner" };

/**
 * `deadline` is the reader's own. The `children` are buttons.
 * @param {{assignment: import("../types.js").Assignment, deadline: number | null, overdue: boolean,
 *   children: import("preact").ComponentChildren}} props
 */
export function Facts({ assignment, deadline, overdue, children }) {
  const { title, edition, options, finals } = assignment;
  const variant = useVariant(options.variant);
  const extended = deadline === assignment.deadline ? "" : ", with your extension";
  const facts = [
    variant?.title,
    edition > 0 && `${points(assignment.points_possible)} points`,
    deadline && `${overdue ? "The deadline was" : "Hand in by"} ${moment(deadline)}${extended}`,
  ];
  return html`<div class="row class-facts">
    <div class="assignment-name">
      <h2><bdi>${title}</bdi></h2>
      <p class="muted">${facts.filter(Boolean).join(" · ")}${deadline && edition > 0 && `. ${lateRule(options.late_penalty)}`}</p>
    </div>
    ${children}
    ${Object.entries(finals).map(
      ([game, code]) => html`<a class="button primary" href="/r/${code}"><${Icon} name="trophy" />${FINALS[game]}</a>`,
    )}
    ${variant && html`<details class="class-rules"><summary>The rules</summary><${VariantRules} variant=${variant} /></details>`}
  </div>`;
}
