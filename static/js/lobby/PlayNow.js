import { useState } from "preact/hooks";
import { Form, typed } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { recall, remember } from "../ui/stored.js";
import { createRoom } from "./createRoom.js";

const ANIMALS = ["Badger", "Falcon", "Fox", "Heron", "Lynx", "Otter", "Panda", "Raven", "Tiger", "Wolf"];
const SUGGESTION = `Lucky ${ANIMALS[Math.floor(Math.random() * ANIMALS.length)]}`;

/** The name that this person last went by, or one made up for them. */
export const usualName = () => recall("name") ?? SUGGESTION;

export function PlayNow() {
  const [name, setName] = useState(usualName);
  /** @param {string} text */
  const change = (text) => {
    setName(text);
    remember("name", text.trim() || null);
  };
  return html`<div class="play-now">
    <${Form} action="Play now" onSubmit=${() => createRoom("blackjack", {}, usualName())}>
      <label>
        <span>Your name</span>
        <input maxlength="32" autocomplete="nickname" dir="auto" placeholder=${SUGGESTION} value=${name} onInput=${typed(change)} />
      </label>
    <//>
  </div>`;
}
