import { useState } from "preact/hooks";
import { forgetOtherTabs, openElsewhere, tabIdentity, visitTo } from "../net/identity.js";
import { html } from "../ui/html.js";
import { Notice } from "../ui/Notice.js";
import { Visit } from "./Visit.js";

/** @param {string} code @returns {import("../net/identity.js").Identity | null} null if the person must be asked */
function knownIdentity(code) {
  const earlier = visitTo(code);
  return (
    tabIdentity(code) ??
    (earlier && openElsewhere(code) ? null : { token: earlier?.token ?? null, name: earlier?.name })
  );
}

/** Settles who this tab is, before it connects. @param {{game: import("./types.js").Game, code: string}} props */
export function Door({ game, code }) {
  const [identity, setIdentity] = useState(() => knownIdentity(code));
  if (identity) return html`<${Visit} game=${game} code=${code} identity=${identity} />`;

  const { token = null, name } = visitTo(code) ?? {};
  const carryOn = () => {
    forgetOtherTabs(code);
    setIdentity({ token, name });
  };
  return html`<${Notice}
    icon="people" title="You are already in this room"
    text="It is open in another tab. Carry on here as the same person, or join as a second one."
  >
    <button class="button primary" onClick=${carryOn}>
      <span>Continue as ${name ? html`<bdi>${name}</bdi>` : "the same person"}</span>
    </button>
    <button class="button" onClick=${() => setIdentity({ token: null, guest: true })}>Join as someone else</button>
  <//>`;
}
