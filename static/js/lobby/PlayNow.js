import { useState } from "preact/hooks";
import { createRoom } from "../room/createRoom.js";
import { SUGGESTION, usualName } from "../room/usualName.js";
import { Form, typed } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { NOT_LOADED } from "../ui/lazy.js";
import { remember } from "../ui/stored.js";
import { complain, toast } from "../ui/toast.js";
import { useAction } from "../ui/useAction.js";

function PlayHoldem() {
  const { busy, run } = useAction();
  const play = async () => {
    const holdem = await import("../poker/playAgainst.js").catch(() => toast(NOT_LOADED));
    await holdem?.playAgainst().catch(complain);
  };
  return html`<button class="button play-holdem" aria-busy=${busy} onClick=${() => run(play)}>Play hold’em against five agents</button>`;
}

export function PlayNow() {
  const [name, setName] = useState(usualName);
  /** @param {string} text */
  const change = (text) => {
    setName(text);
    remember("name", text.trim() || null);
  };
  return html`<div class="column play-now">
    <${Form} action="Play now" onSubmit=${() => createRoom("blackjack", {}, usualName())}>
      <label>
        <span>Your name</span>
        <input maxlength="32" autocomplete="nickname" dir="auto" placeholder=${SUGGESTION} value=${name} onInput=${typed(change)} />
      </label>
    <//>
    <${PlayHoldem} />
  </div>`;
}
