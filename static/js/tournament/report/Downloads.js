import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { Pending } from "../../ui/Pending.js";

/** @type {Record<string, string>} */
const CONTENTS = {
  "report.html": "The report, to hand out",
  "standings.csv": "Standings, for a spreadsheet",
  "report.json": "The report, as data",
  "hands.jsonl": "Every game, one to a line",
  "hands.phhs": "Every game, for poker tools",
  "agent-logs.zip": "Prints and errors, for the teacher alone",
};

/** @param {{routes: import("../types.js").Routes, overview: ReturnType<typeof import("./useOverview.js").useOverview>}} props */
export function Downloads({ routes, overview }) {
  if (!overview.reply) return html`<${Pending} ...${overview} />`;
  return html`<div class="downloads">
    ${overview.reply.downloads.map(
      (file) => html`<button class="button" onClick=${() => routes.download(file, `${routes.code}-${file}`)}>
        <${Icon} name="download" /><span>${file} <small>${CONTENTS[file]}</small></span>
      </button>`,
    )}
  </div>`;
}
