import { useState } from "preact/hooks";
import { Toggle } from "../../ui/Fields.js";
import { amount, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { Pending } from "../../ui/Pending.js";
import { useBackToClose } from "../../ui/useBackToClose.js";
import { useFetched } from "../../ui/useFetched.js";
import { moment, StatusBadges } from "../wording.js";
import { StudentDialog } from "./StudentDialog.js";

/** @typedef {import("../types.js").Student} Student */

/** @param {{room: import("../types.js").Room}} props */
export function Students({ room }) {
  const { students: count, handed_in: handedIn, revision } = room.state.table;
  const fetched = useFetched(() => room.get("students"), [revision]);
  const [onlyMissing, setOnlyMissing] = useState(false);
  const [open, setOpen] = useState(/** @type {number | null} */ (null));
  const close = () => setOpen(null);
  useBackToClose(open !== null, close);
  /** @type {Student[]} */
  const students = fetched.reply?.students ?? [];
  const listed = students.filter(
    ({ working, status }) => !onlyMissing || status === null || (status === "failed" && !working),
  );
  const chosen = students.find(({ student }) => student === open);
  /** @param {Student} one */
  const row = (one) => html`<tr key=${one.student}>
    <th scope="row"><button onClick=${() => setOpen(one.student)}><bdi>${one.name}</bdi></button><small>${one.alias}</small></th>
    <td>
      <${StatusBadges} ...${one} />
      ${one.time && html`<small>Version ${one.versions}, ${moment(one.time)}${one.status === "failed" && one.working ? `. Version ${one.working} plays.` : ""}</small>`}
    </td>
    <td>${one.rank ?? "–"}</td>
  </tr>`;
  return html`<section class="panel" aria-labelledby="students-heading">
    <h2 id="students-heading">Students</h2>
    <p class="muted">
      ${count ? `${amount(handedIn)} of ${plural(count, "student")} handed in.` : "Paste or upload your class list. Each student gets a private link, to hand in an agent."}
    </p>
    <div class="row">
      <button class="button ${count ? "small" : "primary"}" onClick=${() => room.open("students")}><${Icon} name="plus" />Add students</button>
      ${count > 0 && html`<button class="button small" onClick=${() => room.open("links")}>Students’ links</button>`}
    </div>
    ${count > 0 && html`<${Toggle} label="Only those with no working agent" checked=${onlyMissing} onChange=${setOnlyMissing} />`}
    ${count > 0 && html`<${Pending} ...${fetched} />`}
    ${
      listed.length > 0 &&
      html`<table class="data students" aria-label="Students">
        <thead><tr><th scope="col">Name</th><th scope="col">Latest file</th><th scope="col">Rank</th></tr></thead>
        <tbody>${listed.map(row)}</tbody>
      </table>`
    }
    ${onlyMissing && listed.length === 0 && html`<p class="muted">Nobody is missing.</p>`}
    ${chosen && html`<${StudentDialog} room=${room} student=${chosen} close=${close} />`}
  </section>`;
}
