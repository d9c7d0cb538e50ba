import { useState } from "preact/hooks";
import { dropFragment, forgetToken, visitTo } from "../net/identity.js";
import { Field } from "../ui/Fields.js";
import { Form, typed } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { Notice } from "../ui/Notice.js";
import { useFetched } from "../ui/useFetched.js";
import { routesOf } from "./routes.js";

/** @typedef {import("../net/connection.js").Connection} Connection */
/** @typedef {import("./types.js").Routes} Routes */

/** Icon, title, what to do, and whether another try can help. @type {Record<string, [string, string, string, boolean]>} */
const REFUSALS = {
  unknown_room: ["warning", "No such room", "It may have expired. Ask for a new link, or start your own table.", false],
  closed: ["exit", "This room is closed", "{message} You can start another in the lobby.", false],
  kicked: ["exit", "The host removed you", "You cannot rejoin this room, but you can find or start another.", false],
  locked: ["lock", "This room is locked", "The host is keeping newcomers out. Ask them to unlock it.", true],
  room_full: ["people", "This room is full", "It has as many people as it can hold. Try again when some leave.", true],
  link_replaced: ["lock", "This link was replaced", "It no longer works. Ask your teacher for the new one.", false],
  moved: [
    "phone",
    "You moved to another device",
    "Your place is there now. To come back, use its menu to move again.",
    false,
  ],
  bad_transfer: ["phone", "This link no longer works", "{message} Make a new one on the other device.", false],
  damaged: ["warning", "This room cannot be opened", "{message}", false],
};

/** @param {{action: string, problem?: string, onSubmit: (password: string) => unknown}} props */
function PasswordForm({ action, problem, onSubmit }) {
  const [password, setPassword] = useState("");
  return html`<${Form} action=${action} onSubmit=${() => onSubmit(password)}>
    <${Field}
      label="Password" type="password" required autocomplete="off" autocapitalize="none" value=${password}
      onInput=${typed(setPassword)}
    />
    ${problem && html`<p class="error" role="alert">${problem}</p>`}
  <//>`;
}

/** @param {{connection: Connection, code: string, guest?: boolean}} props */
function AskPassword({ connection, code, guest }) {
  const problem = connection.delay ?? (connection.refusal?.code === "wrong_password" ? connection.refusal : null);
  /** @param {string} password */
  const enter = (password) => {
    // Another tab may have got in while this one waited. They are the same person.
    if (!guest) connection.token = visitTo(code)?.token ?? connection.token;
    connection.enterPassword(password);
  };
  return html`<${Notice} icon="lock" title="This room has a password" text="Ask the host for it. You need it only once.">
    <${PasswordForm} action="Join" problem=${problem?.message} onSubmit=${enter} />
    <a class="button quiet" href="/">Back to the lobby</a>
  <//>`;
}

/** The history or report of a room that cannot be entered. As in the API, only a password guards it. @param {{SavedResults: import("./types.js").Part, routes: Routes}} props */
function GuardedResults({ SavedResults, routes }) {
  const { reply, problem } = useFetched(() => routes.get("access"), []);
  const [unlocked, setUnlocked] = useState(/** @type {Routes | null} */ (null));
  // After any other failure, the results' own request shows the reason.
  const allowed = unlocked ?? (problem ? routes : reply?.allowed && routes);
  /** @param {string} password */
  const open = async (password) => {
    const withPassword = routesOf(routes.code, () => ({ password }));
    await withPassword.get("access");
    setUnlocked(withPassword);
  };
  if (allowed) return html`<div class="column saved"><${SavedResults} ...${allowed} /></div>`;
  return (
    allowed === false &&
    html`<section class="panel form results-password">
      <h2>What was played here</h2>
      <p class="muted">You need the room’s password to see it.</p>
      <${PasswordForm} action="Show" onSubmit=${open} />
    </section>`
  );
}

/** @param {{kind: import("./types.js").Kind, connection: Connection, routes: Routes, guest?: boolean}} props */
export function Refused({ kind, connection, routes, guest }) {
  const { code = "", message = "" } = connection.refusal ?? {};
  if (code === "password_required" || code === "wrong_password") {
    return html`<${AskPassword} connection=${connection} code=${routes.code} guest=${guest} />`;
  }
  const [icon, title, text, retry] = REFUSALS[code] ?? ["warning", "Could not join", "{message}", true];
  const results =
    (code === "closed" || code === "locked") &&
    kind.SavedResults &&
    html`<${GuardedResults} SavedResults=${kind.SavedResults} routes=${routes} />`;
  const enterAfresh = () => {
    forgetToken(routes.code, connection.token);
    dropFragment();
    location.reload();
  };
  const afresh = { moved: "Join as someone else", bad_transfer: "Open the room without moving" }[code];
  return html`<${Notice} icon=${icon} title=${title} text=${text.replace("{message}", () => message)} below=${results}>
    ${retry && html`<button class="button primary" onClick=${() => location.reload()}>Try again</button>`}
    ${afresh && html`<button class="button" onClick=${enterAfresh}>${afresh}</button>`}
    <a class=${retry ? "button" : "button primary"} href="/">Back to the lobby</a>
  <//>`;
}
