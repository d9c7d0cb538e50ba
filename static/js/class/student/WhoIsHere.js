import { useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { claimTab, leaveAs, tabIsClaimed } from "../tokens.js";

/**
 * A browser remembers the last student, and the next person may be another. Their work waits behind this question.
 * @param {{code: string, student: number, name: string, children: import("preact").ComponentChildren}} props
 */
export function WhoIsHere({ code, student, name, children }) {
  const [known, setKnown] = useState(() => tabIsClaimed(code));
  const claim = () => {
    claimTab(code);
    setKnown(true);
  };
  if (known) return children;
  return html`<section class="panel" aria-labelledby="who-heading">
    <h2 id="who-heading">Are you <bdi>${name}</bdi>?</h2>
    <p class="muted">Theirs is the last link that was opened on this computer.</p>
    <div class="row">
      <button class="button" onClick=${claim}><span>Yes, I am <bdi>${name}</bdi></span></button>
      <button class="button" onClick=${() => leaveAs(code, student)}>No: forget them and their drafts</button>
    </div>
  </section>`;
}
