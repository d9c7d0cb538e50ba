import { useState } from "preact/hooks";
import {
  dropFragment,
  forgetOtherTabs,
  identityFor,
  openElsewhere,
  tabIdentity,
  transferInLink,
  visitTo,
} from "../net/identity.js";
import { html } from "../ui/html.js";
import { Notice } from "../ui/Notice.js";
import { Visit } from "./Visit.js";

/** @param {string} code @returns {import("../net/identity.js").Identity | null} null if the person must be asked */
function knownIdentity(code) {
  const earlier = visitTo(code);
  // Someone who was removed is not offered a way back in.
  const ask = earlier && !earlier.removed && openElsewhere(code);
  return tabIdentity(code) ?? (ask ? null : { token: earlier?.token ?? null, name: earlier?.name });
}

/** Settles who this tab is, before it connects. @param {{kind: import("./types.js").Kind, code: string}} props */
export function ChooseIdentity({ kind, code }) {
  const [identity, setIdentity] = useState(() => (transferInLink() ? null : knownIdentity(code)));
  const [transfer, setTransfer] = useState(transferInLink);
  if (identity) return html`<${Visit} kind=${kind} code=${code} identity=${identity} />`;

  // Only a press uses the link up. A preview, or a camera's own small browser, may load the page too.
  if (transfer) {
    const decline = () => {
      dropFragment();
      setTransfer(null);
      setIdentity(knownIdentity(code));
    };
    return html`<${Notice}
      icon="phone" title="Move to this device?"
      text="Your seat, your cards and any host’s controls come here, and the other device stops."
    >
      <button class="button primary" onClick=${() => setIdentity(identityFor(transfer))}>Move here</button>
      <button class="button" onClick=${decline}>Open the room without moving</button>
    <//>`;
  }

  const { token = null, name } = visitTo(code) ?? {};
  const continueHere = () => {
    forgetOtherTabs(code);
    setIdentity({ token, name });
  };
  return html`<${Notice}
    icon="people" title="You are already in this room"
    text="It is open in another tab. Continue here as the same person, or join as a second one."
  >
    <button class="button primary" onClick=${continueHere}>
      <span>Continue as ${name ? html`<bdi>${name}</bdi>` : "the same person"}</span>
    </button>
    <button class="button" onClick=${() => setIdentity({ token: null, guest: true })}>Join as someone else</button>
  <//>`;
}
