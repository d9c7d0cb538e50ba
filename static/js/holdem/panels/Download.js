import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";

/** @param {{routes: import("../types.js").Routes, path: string, text: string}} props */
export function Download({ routes, path, text }) {
  return html`<button class="button small" onClick=${() => routes.download(path, `holecard-${routes.code}-${path}`)}>
    <${Icon} name="download" />${text}
  </button>`;
}
