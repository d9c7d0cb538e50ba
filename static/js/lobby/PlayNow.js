import { useState } from "preact/hooks";
import { createRoom } from "../room/createRoom.js";
import { SUGGESTION, usualName } from "../room/usualName.js";
import { Form, typed } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { NOT_LOADED } from "../ui/lazy.js";
import { remember } from "../ui/stored.js";
import { toast } from "../ui/toast.js";

function PlayHoldem() {
  const [busy, setBusy] = useState(false);
  const play = async () => {
    if (busy) return;
    setBusy(true);
    const holdem = await import("../poker/playAgainst.js").catch(() => toast(NOT_LOADED));
    await holdem?.playAgainst().catch((error) => toast(error.message));
    setBusy(false);
  };
  return html`<button class="button play-holdem" aria-busy=${busy} onClick=${play}>Play hold’em against five agents</button>`;
}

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
    <${PlayHoldem} />
  </div>`;
}
