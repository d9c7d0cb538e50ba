import { html } from "../ui/html.js";
import { Notice } from "../ui/Notice.js";
import { JoinForm } from "./JoinForm.js";

export function Missing() {
  const [title, text] = location.pathname.startsWith("/r/")
    ? ["No such room", "Check the code, or ask for a new link: the room may have expired."]
    : ["No such page", "If you have a room’s code, enter it here."];
  return html`<${Notice} icon="warning" title=${title} text=${text}>
    <${JoinForm} />
    <a class="button primary" href="/">Back to the lobby</a>
  <//>`;
}
