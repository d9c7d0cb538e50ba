import { useState } from "preact/hooks";
import { Field, Toggle } from "../ui/Fields.js";
import { typed } from "../ui/Form.js";
import { html } from "../ui/html.js";

/** The options that a room of any kind has, and the fields that set them. */
export function useRoomFields() {
  const [title, setTitle] = useState("");
  const [password, setPassword] = useState("");
  const [listed, setListed] = useState(false);
  return {
    options: { public: listed, ...(title.trim() && { title }), ...(password && { password }) },
    fields: html`<div class="fields">
        <${Field} label="Title" name="title" placeholder="Optional" maxlength="80" dir="auto" autocomplete="off" value=${title} onInput=${typed(setTitle)} />
        <${Field} label="Password" name="password" placeholder="Optional" maxlength="128" autocomplete="off" autocapitalize="none" value=${password} onInput=${typed(setPassword)} />
      </div>
      <${Toggle} label="List in the lobby" hint="Otherwise people need the link or the code." checked=${listed} onChange=${setListed} />`,
  };
}
