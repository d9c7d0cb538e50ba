import { useState } from "preact/hooks";
import { Confirm } from "../../ui/Confirm.js";
import { CopyField } from "../../ui/CopyField.js";
import { Dialog } from "../../ui/Dialog.js";
import { Field } from "../../ui/Fields.js";
import { Form, typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { Pending } from "../../ui/Pending.js";
import { complain } from "../../ui/toast.js";
import { useFetched } from "../../ui/useFetched.js";

/** @param {{room: import("../types.js").Room, close: () => void}} props */
export function Assistants({ room, close }) {
  const fetched = useFetched(() => room.get("assistants"), []);
  const [name, setName] = useState("");
  const add = async () => {
    await room.post("assistants", { name }).finally(fetched.retry);
    setName("");
  };
  /** @param {{assistant: number, name: string, url: string | null}} one */
  const item = ({ assistant, name: whose, url }) => {
    const withdraw = () => room.post(`assistants/${assistant}/withdraw`).catch(complain).then(fetched.retry);
    return html`<li key=${assistant}>
      <div class="row spread student-name">
        <b><bdi>${whose}</bdi></b>
        <${Confirm}
          class="button small danger" action="Withdraw" question="Withdraw the link of ${whose}?" onConfirm=${withdraw}
          consequence="It stops working at once. The points and extensions that they gave stay."
        />
      </div>
      ${url ? html`<${CopyField} label="Link for ${whose}" text=${url} />` : html`<small>This link still works, but cannot be shown again.</small>`}
    </li>`;
  };
  return html`<${Dialog} title="Assistants" onClose=${close}>
    <p class="muted">An assistant sees all work and grades, and can set assignments, grade and change points. Only you can remove students, add assistants or close the class.</p>
    <${Pending} ...${fetched} />
    ${fetched.reply?.assistants.length > 0 && html`<ul class="student-links">${fetched.reply.assistants.map(item)}</ul>`}
    <${Form} action="Make a link" onSubmit=${add}>
      <${Field} label="Assistant’s name" name="name" required dir="auto" autocomplete="off" value=${name} onInput=${typed(setName)} />
    <//>
  <//>`;
}
