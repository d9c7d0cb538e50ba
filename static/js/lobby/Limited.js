import { visitTo } from "../net/identity.js";
import { html } from "../ui/html.js";
import { Notice } from "../ui/Notice.js";

/** The server has stopped looking up codes for this address. A member knows the room's kind, and so needs no look-up. */
export function Limited() {
  const code = location.pathname.split("/")[2]?.toUpperCase() ?? "";
  const kind = visitTo(code)?.game;
  if (kind && !location.search) {
    location.replace(`/r/${code}?game=${kind}${location.hash}`);
    return null;
  }
  return html`<${Notice}
    icon="clock" title="Wait a moment" text="Too many wrong room codes have come from your network. Try again in a few seconds."
  >
    <button class="button primary" onClick=${() => location.reload()}>Try again</button>
    <a class="button" href="/">Back to the lobby</a>
  <//>`;
}
