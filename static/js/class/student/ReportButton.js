import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { moment } from "../wording.js";

/** @param {{routes: import("../types.js").Routes, report: import("../types.js").Report}} props */
export function ReportButton({ routes, report: { name, time } }) {
  return html`<p class="row">
    <button class="button small" onClick=${() => routes.download("report", name)}>
      <${Icon} name="download" /><span>Report: <bdi>${name}</bdi></span>
    </button>
    <small>${moment(time)}</small>
  </p>`;
}
