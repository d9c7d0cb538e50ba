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

/** A name may have a comma of its own. @param {string[]} names */
export const joined = (names) => names.join(names.length > 2 ? "; " : " and ");

/** A grade has up to two decimals. @param {number} value */
export const points = (value) => value.toLocaleString("en", { maximumFractionDigits: 2 });

/** @param {number | null} penalty */
export const lateRule = (penalty) =>
  penalty === null
    ? "The last version on time counts."
    : `The last version counts${penalty ? `, less ${penalty}% for each day that it is late` : ", even a late one"}.`;
