import { leaveAs } from "../../class/tokens.js";
import { html } from "../../ui/html.js";

/** Whose drafts these are: on a shared computer, they may be the last student's. @param {{member: import("./membership.js").Membership}} props */
export function Student({ member: { code, student = 0, name, notice } }) {
  return html`<p class="row student">
      <span>You are <b><bdi>${name}</bdi></b>.</span>
      <button class="button small quiet" onClick=${() => leaveAs(code, student)}>Not you? Forget them and their drafts</button>
    </p>
    ${notice && html`<p class="verdict">${notice}</p>`}`;
}
