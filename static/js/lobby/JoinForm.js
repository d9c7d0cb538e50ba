import { useState } from "preact/hooks";
import { submitted, typed } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { toast } from "../ui/toast.js";

/** Takes a code however it was typed, or a whole pasted link. */
export function JoinForm() {
  const [text, setText] = useState("");
  const join = () => {
    const code = (text.match(/\/r\/(\w+)/)?.[1] ?? text.normalize("NFKC").replace(/[\s-]/g, "")).toUpperCase();
    if (/^[A-Z\d]+$/.test(code)) location.assign(`/r/${code}`);
    else toast("A room code is made of letters and digits, such as K7QF2M.");
  };
  return html`<form class="inline-form join" onSubmit=${submitted(join)}>
    <input
      aria-label="Room code" placeholder="Room code" required autocomplete="off" autocapitalize="characters"
      spellcheck=${false} enterkeyhint="go" value=${text} onInput=${typed(setText)}
    />
    <button class="button">Join</button>
  </form>`;
}
