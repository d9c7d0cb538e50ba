import { useState } from "preact/hooks";
import { call } from "../../net/api.js";
import { keepTeacherKey, keyIn, teacherKey } from "../../net/teacherKey.js";
import { enterAsHost } from "../../room/createRoom.js";
import { Dialog } from "../../ui/Dialog.js";
import { Field } from "../../ui/Fields.js";
import { Form, typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";

/** @param {{close: () => void}} props */
export function HostClass({ close }) {
  const [key, setKey] = useState(teacherKey);
  const [title, setTitle] = useState("");
  const create = async () => {
    const reply = await call("/api/rooms", keyIn(key), { game: "class", options: { title } });
    keepTeacherKey(keyIn(key));
    await enterAsHost("class", await reply.json());
  };
  return html`<${Dialog} title="Make a class" onClose=${close}>
    <${Form} action="Make the class" onSubmit=${create}>
      <${Field}
        label="Teacher key" type="password" required pattern="[ -~]+" autocomplete="off" value=${key} onInput=${typed(setKey)}
        hint=${key && key === teacherKey() ? "Filled in from your link." : "Paste the link that the server printed. The command “holecard rooms key” prints it again."}
      />
      <${Field} label="Title" name="title" placeholder="Optional" maxlength="80" dir="auto" autocomplete="off" value=${title} onInput=${typed(setTitle)} />
      <small>Next you set an assignment, and add the students.</small>
    <//>
  <//>`;
}
