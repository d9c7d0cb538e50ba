import { html } from "../ui/html.js";

/** Lines of commentary, with the latest in sight. @param {{lines: import("./commentary.js").Line[], scrolls?: boolean}} props */
export function Lines({ lines, scrolls }) {
  const scrolling = scrolls && { role: "region", "aria-label": "Commentary", tabindex: "0" };
  return html`<div class="lines" ...${scrolling}>
    <ol>${lines.map(({ key, kind, text }) => html`<li key=${key} class="line-${kind}">${text}</li>`)}</ol>
  </div>`;
}
