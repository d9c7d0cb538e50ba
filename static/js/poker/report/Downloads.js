import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";

/** The route, the file's name, and what it is. */
const FILES = [
  ["report.html", "report.html", "The report, to hand out"],
  ["standings.csv", "standings.csv", "Standings, for a spreadsheet"],
  ["report", "report.json", "The report, as data"],
  ["hands.jsonl", "hands.jsonl", "Every game, one to a line"],
];
const HAND_HISTORIES = ["hands.phhs", "hands.phhs", "Every game, for poker tools"];

/** @param {{routes: import("../types.js").Routes, variant: string}} props */
export function Downloads({ routes, variant }) {
  return html`<div class="downloads">
    ${(variant === "no-limit" ? [...FILES, HAND_HISTORIES] : FILES).map(
      ([
        route,
        file,
        what,
      ]) => html`<button class="button" onClick=${() => routes.download(route, `${routes.code}-${file}`)}>
        <${Icon} name="download" /><span>${file} <small>${what}</small></span>
      </button>`,
    )}
  </div>`;
}
