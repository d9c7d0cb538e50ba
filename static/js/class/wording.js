import { html } from "../ui/html.js";

const MOMENT = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

/** On the reader's own clock. @param {number} seconds since the epoch */
export const moment = (seconds) => MOMENT.format(seconds * 1000);

const STATUSES = {
  checking: ["Checking…", "tie"],
  ok: ["Works", "win"],
  failed: ["Failed", "lose"],
  unchecked: ["Not checked", ""],
  missing: ["Nothing yet", ""],
};

/** @param {{status: import("./types.js").Status | null, late: boolean}} props */
export function StatusBadges({ status, late }) {
  const [text, look] = STATUSES[status ?? "missing"];
  return html`<span class="badge ${look}">${text}</span>${late && html` <span class="badge gold">Late</span>`}`;
}
