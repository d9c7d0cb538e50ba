import { html } from "./html.js";

/** Marks the host, and whoever stands in. @param {{state: {host: string, owner: string}, member: string | null}} props */
export function HostBadge({ state, member }) {
  if (member === state.owner) return html`<span class="badge gold">Host</span>`;
  return member === state.host ? html`<span class="badge gold">Stand-in</span>` : null;
}
