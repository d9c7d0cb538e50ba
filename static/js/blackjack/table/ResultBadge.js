import { capital, signed } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";

const MARKS = { win: "check", lose: "close", tie: "equal" };

/** @param {{hand: import("../types.js").Hand}} props */
export function ResultBadge({ hand: { result, net, surrendered } }) {
  if (!result) return null;
  return html`<span class="result badge ${result}">
    <${Icon} name=${MARKS[result]} />
    <span class=${net ? "result-word" : "result-text"}>${surrendered ? "Surrender" : capital(result)}</span>
    ${net ? html`<span class="result-text">${` ${signed(net)}`}</span>` : null}
  </span>`;
}
