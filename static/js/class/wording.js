import { html } from "../ui/html.js";

const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** On the reader's own clock. @param {number} seconds since the epoch */
export const moment = (seconds) => MOMENT.format(seconds * 1000);

const STATUSES = {
  checking: ["Checking…", "tie"],
  ok: ["Works", "win"],
  failed: ["Failed", "lose"],
  unchecked: ["Not checked", ""],
  failedInRun: ["Failed in the run", "lose"],
  missing: ["Nothing yet", ""],
};

/** @param {{status: import("./types.js").Status | null, late: boolean, run_problem?: string | null}} props */
export function StatusBadges({ status, late, run_problem: problem }) {
  const [text, look] = STATUSES[status === "ok" && problem ? "failedInRun" : (status ?? "missing")];
  return html`<span class="badge ${look}">${text}</span>${late && html` <span class="badge gold">Late</span>`}`;
}
