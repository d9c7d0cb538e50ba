import { html } from "./html.js";

/** Shown in place of a reply that failed, or is on its way. @param {{reply: unknown, problem: string, retry: () => void}} props */
export function Pending({ reply, problem, retry }) {
  if (problem) {
    return html`<p class="row loading">
      <span class="error" role="alert">${problem}</span>
      <button type="button" class="button small" onClick=${retry}>Try again</button>
    </p>`;
  }
  return reply ? null : html`<p class="row loading muted"><span class="spinner" />Loading…</p>`;
}
