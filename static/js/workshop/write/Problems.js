import { html } from "../../ui/html.js";
import { Output } from "../../ui/Output.js";

/** @param {{problems: import("../types.js").Problem[], onPick: (line: number) => void}} props */
export function Problems({ problems, onPick }) {
  /** @param {import("../types.js").Problem} problem */
  const item = ({ severity, line, message, advice, when, trace }) => html`<li class="problem-${severity}">
    ${line && html`<button class="button small" onClick=${() => onPick(line)}>Line ${line}</button>`}
    <div>
      <p><b>${severity === "error" ? "Error" : "Note"}${when && ` ${when}`}:</b> ${message}</p>
      ${advice && html`<p>${advice}</p>`}
      ${trace && html`<details><summary>Traceback</summary><${Output} label="Traceback" text=${trace} /></details>`}
    </div>
  </li>`;
  return html`<div class="problems" aria-live="polite">${problems.length > 0 && html`<ul class="column" aria-label="Problems">${problems.map(item)}</ul>`}</div>`;
}
