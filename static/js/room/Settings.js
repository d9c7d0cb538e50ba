import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog.js";
import { Field, Toggle } from "../ui/Fields.js";
import { typed } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { toast } from "../ui/toast.js";
import { Confirm } from "./Confirm.js";

/**
 * One text option with its own button.
 * @param {{label: string, action: string, initial?: string, onSave: (text: string) => void}} props
 */
export function TextOption({ action, initial = "", onSave, ...field }) {
  const [text, setText] = useState(initial);
  /** @param {Event} event */
  const save = (event) => {
    event.preventDefault();
    onSave(text);
  };
  return html`<form class="inline-form" onSubmit=${save}>
    <${Field} autocomplete="off" value=${text} onInput=${typed(setText)} ...${field} />
    <button class="button">${action}</button>
  </form>`;
}

/** @param {{kind: import("./types.js").Kind, room: import("./types.js").Room<any>, close: () => void}} props */
export function Settings({ kind, room, close }) {
  const { options, locked } = room.state;
  /** @param {object} change @param {string} [done] */
  const set = async (change, done) => {
    if ((await room.send("options", { options: change })).ok && done) toast(done);
  };
  const lock = html`<${Toggle}
    label="Lock the room" hint="Keeps newcomers out. Everyone here can still come back." checked=${locked}
    onChange=${(/** @type {boolean} */ on) => room.send("lock", { locked: on })}
  />`;
  if (!room.may("options")) {
    return html`<${Dialog} title="Host settings" onClose=${close}>
      <p>${room.isStandIn ? "You are standing in for now. Only the host can change the other settings." : "You are no longer the host."}</p>
      ${room.may("lock") && lock}
    <//>`;
  }
  return html`<${Dialog} title="Host settings" onClose=${close}>
    <${TextOption}
      label="Title" action="Rename" maxlength="80" dir="auto" initial=${options.title ?? ""}
      onSave=${(/** @type {string} */ title) => set({ title: title.trim() || null }, "Title saved.")}
    />
    <${TextOption}
      key=${options.password} label=${options.password ? "New password" : "Password"} action="Set" maxlength="128" required
      autocapitalize="none" pattern=".*[^ ].*" title="More than spaces"
      onSave=${(/** @type {string} */ password) => set({ password }, "Newcomers now need the password.")}
    />
    ${
      options.password &&
      html`<button class="button small" onClick=${() => set({ password: null }, "Password removed.")}>Remove the password</button>`
    }
    <${Toggle} label="List in the lobby" checked=${options.public} onChange=${(/** @type {boolean} */ on) => set({ public: on })} />
    <${Toggle} label="Allow chat" checked=${options.chat} onChange=${(/** @type {boolean} */ on) => set({ chat: on })} />
    ${lock}
    ${kind.Options && html`<hr /><${kind.Options} room=${room} close=${close} />`}
    <hr />
    <${Confirm}
      class="button danger" action="Close the room" question="Close this room?"
      consequence="Play ends for everyone, for good. The history stays at this link." onConfirm=${() => room.send("close")}
    />
  <//>`;
}
