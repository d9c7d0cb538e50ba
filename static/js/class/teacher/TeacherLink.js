import { useState } from "preact/hooks";
import { randomToken, rememberVisit, tabIdentity } from "../../net/identity.js";
import { routesOf } from "../../room/routes.js";
import { Callout } from "../../ui/Callout.js";
import { Question } from "../../ui/Confirm.js";
import { CopyField } from "../../ui/CopyField.js";
import { Dialog } from "../../ui/Dialog.js";
import { Form } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { inDoubt } from "../handIn.js";
import { leaveForLobby, reopenWith } from "../tokens.js";

/** @typedef {import("../types.js").Room} Room */

/** @param {{room: Room, label: string, token?: string | null}} props */
function OwnLink({ room, label, token = tabIdentity(room.code)?.token }) {
  return html`<${CopyField} label=${label} text="${room.invite.address}#token=${token}" />`;
}

/** The page makes the new link and shows it first, so that a lost answer cannot lock the teacher out. @param {{room: Room}} props */
function NewLink({ room }) {
  const { code } = room;
  const [token] = useState(randomToken);
  const replace = async () => {
    await room.post("link", { token }).catch((error) =>
      routesOf(code, () => token)
        .get("role")
        .catch((second) => {
          throw inDoubt(second) ? new Error("There was no answer. Keep both links: one of them works.") : error;
        }),
    );
    rememberVisit({ code, token, hosts: true });
    reopenWith(code, token);
  };
  return html`<${Form} action="I have saved it: use the new link" onSubmit=${replace}>
    <p>Save this new link first. Your old one then stops working, on every computer. The students’ links stay.</p>
    <${OwnLink} room=${room} label="New teacher’s link" token=${token} />
  <//>`;
}

/** It is a dialog, because the page may be on a projector. @param {{room: Room, close: () => void}} props */
export function TeacherLink({ room, close }) {
  const [replacing, setReplacing] = useState(false);
  return html`<${Dialog} title="Your teacher’s link" onClose=${close}>
    ${
      replacing
        ? html`<${NewLink} room=${room} />`
        : html`<p>It opens this class as its teacher, on any computer. Save it, and show it to nobody.</p>
          <${OwnLink} room=${room} label="Teacher’s link" />
          <p class="muted">If you lose it, run <code>holecard rooms link ${room.code}</code> on the server.</p>
          <button class="button" onClick=${() => setReplacing(true)}>Someone has seen it: replace it</button>`
    }
  <//>`;
}

/** @param {{room: Room, close: () => void}} props */
export function ForgetTeacher({ room, close }) {
  return html`<${Question}
    question="Forget you on this computer?" action="I have saved it: forget me" onConfirm=${() => leaveForLobby(room.code)} close=${close}
  >
    <${Callout}>You will need this link to get back in as the teacher. Save it first.<//>
    <${OwnLink} room=${room} label="Teacher’s link" />
  <//>`;
}
