import { useState } from "preact/hooks";
import { Field } from "../ui/Fields.js";
import { Form, typed } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { toast } from "../ui/toast.js";

/**
 * All that the host types in the settings, under one button: the room's title and password, and then the kind's own
 * fields, whose `options` it sends.
 * @param {{room: import("./types.js").Room<any>, action: string, options?: object, close: () => void,
 *   children?: import("preact").ComponentChildren}} props
 */
export function SettingsForm({ room, action, options = {}, close, children }) {
  const inForce = room.state.options;
  const [title, setTitle] = useState(/** @type {string | null} */ (null));
  const [password, setPassword] = useState("");
  /** @param {object} change */
  const send = (change) => Object.keys(change).length > 0 && room.insist("options", { options: change });
  const save = async () => {
    // Apart, so that the room gets its password even if the table refuses its options for now.
    await send({ ...(title !== null && { title: title.trim() || null }), ...(password && { password }) });
    if (password) toast("Newcomers now need the password.");
    setPassword("");
    await send(options);
    close();
  };
  const removePassword = async () => {
    if ((await room.send("options", { options: { password: null } })).ok) toast("Password removed.");
  };
  return html`<${Form} action=${action} onSubmit=${save}>
    <div class="fields">
      <${Field} label="Title" name="title" maxlength="80" dir="auto" autocomplete="off" value=${title ?? inForce.title ?? ""} onInput=${typed(setTitle)} />
      <${Field}
        label=${inForce.password ? "New password" : "Password"} name="password" maxlength="128" autocomplete="off" autocapitalize="none"
        pattern=".*[^ ].*" title="More than spaces" value=${password} onInput=${typed(setPassword)}
      />
    </div>
    ${inForce.password && html`<button type="button" class="button small" onClick=${removePassword}>Remove the password</button>`}
    ${children}
  <//>`;
}
