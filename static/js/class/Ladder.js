import { SkillTable } from "../poker/SkillTable.js";
import { plural } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Pending } from "../ui/Pending.js";
import { useFetched } from "../ui/useFetched.js";
import { moment } from "./wording.js";

/** It is fetched again whenever `changes` do. @param {{routes: import("./types.js").Routes, own?: string, changes: unknown[]}} props */
export function Ladder({ routes, own, changes }) {
  const fetched = useFetched(() => routes.get("ladder"), changes);
  const ladder = fetched.reply;
  if (!ladder || fetched.problem) return html`<${Pending} ...${fetched} />`;
  if (ladder.run === null)
    return html`<p class="muted">There are no results yet. They appear here after the first run.</p>`;
  /** @param {{agent: string, file: string | null}} standing */
  const badge = ({ agent, file }) => (file === null ? "Built in" : agent === own && "You");
  return html`<p class="muted">Run ${ladder.run} · ${moment(ladder.time)} · about ${plural(ladder.games, "game")} each</p>
    <${SkillTable} label="Ladder" standings=${ladder.standings} badge=${badge} />`;
}
