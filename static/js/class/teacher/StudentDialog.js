import { useState } from "preact/hooks";
import { Confirm } from "../../room/Confirm.js";
import { Dialog } from "../../ui/Dialog.js";
import { html } from "../../ui/html.js";
import { TextOption } from "../../ui/TextOption.js";
import { toast } from "../../ui/toast.js";
import { Work } from "../student/Work.js";
import { Links } from "./Links.js";

/** @param {{room: import("../types.js").Room, student: import("../types.js").Student, close: () => void}} props */
export function StudentDialog({ room, student: { student, name, versions, status, working }, close }) {
  const [showsLink, setShowsLink] = useState(false);
  const replaceLink = async () => {
    try {
      await room.post(`students/${student}/link`);
      setShowsLink(true);
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  };
  const remove = async () => {
    if ((await room.send("remove_student", { student })).ok) close();
  };
  if (showsLink) return html`<${Links} room=${room} first=${student} last=${student} close=${close} />`;
  return html`<${Dialog} title=${name} wide class="student-dialog" onClose=${close}>
    ${versions === 0 && html`<p class="muted">Nothing has been handed in.</p>`}
    <${Work} routes=${room} student=${student} working=${working} changes=${[versions, status, working]} run=${room.state.table.ladder} />
    <${TextOption}
      label="Name" action="Rename" maxlength="100" required dir="auto" initial=${name}
      onSave=${(/** @type {string} */ text) => room.send("rename_student", { student, name: text })}
    />
    <div class="row">
      <button class="button" onClick=${() => setShowsLink(true)}>Show the link</button>
      <${Confirm}
        class="button" action="Replace the link" question="Replace this student’s link?" onConfirm=${replaceLink}
        consequence="The old link stops working. Their versions and their alias stay."
      />
      <${Confirm}
        class="button danger" action="Remove from the class" question="Remove ${name}?" onConfirm=${remove}
        consequence="Their link stops working. They leave the gradebook, the download of files, and later runs."
      />
    </div>
  <//>`;
}
