import { useState } from "preact/hooks";
import { Field } from "../ui/Fields.js";
import { Form, typed } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { Notice } from "../ui/Notice.js";

/** Icon, title, what to do, and whether another try can help. @type {Record<string, [string, string, string, boolean]>} */
const REFUSALS = {
  unknown_room: ["warning", "No such room", "It may have expired. Ask for a new link, or start your own table.", false],
  closed: ["exit", "This room is closed", "The host has ended it. You can start another in the lobby.", false],
  kicked: ["exit", "The host removed you", "You cannot rejoin this room, but you can find or start another.", false],
  locked: ["lock", "This room is locked", "The host is keeping newcomers out. Ask them to unlock it.", true],
  room_full: ["people", "This room is full", "It has as many people as it can hold. Try again when some leave.", true],
};

/** @param {{line: import("../net/connection.js").Connection}} props */
function Password({ line }) {
  const [password, setPassword] = useState("");
  const problem = line.delay ?? (line.refusal?.code === "wrong_password" ? line.refusal : null);
  return html`<${Notice} icon="lock" title="This room has a password" text="Ask the host for it. You need it only once.">
    <${Form} action="Join" onSubmit=${() => line.knock(password)}>
      <${Field} label="Password" type="password" required autocomplete="off" value=${password} onInput=${typed(setPassword)} />
      ${problem && html`<p class="error" role="alert">${problem.message}</p>`}
    <//>
    <a class="button quiet" href="/">Back to the lobby</a>
  <//>`;
}

/**
 * @param {{game: import("./types.js").Game, line: import("../net/connection.js").Connection,
 *   routes: import("./types.js").Routes}} props
 */
export function Refused({ game, line, routes }) {
  const { code = "", message = "" } = line.refusal ?? {};
  if (code === "password_required" || code === "wrong_password") return html`<${Password} line=${line} />`;
  const [icon, title, text, retry] = REFUSALS[code] ?? ["warning", "Could not join", message, true];
  const archive =
    code === "closed" && game.Archive && html`<div class="archive"><${game.Archive} ...${routes} /></div>`;
  return html`<${Notice} icon=${icon} title=${title} text=${text} below=${archive}>
    ${retry && html`<button class="button primary" onClick=${() => location.reload()}>Try again</button>`}
    <a class=${retry ? "button" : "button primary"} href="/">Back to the lobby</a>
  <//>`;
}
