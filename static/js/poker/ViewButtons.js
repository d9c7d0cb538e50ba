import { html } from "../ui/html.js";
import { IconButton } from "../ui/Icon.js";

/** @param {{covered: boolean, onCover: false | (() => void), projecting?: boolean, onProject?: () => void}} props */
export function ViewButtons({ covered, onCover, projecting, onProject }) {
  return html`<div class="view-buttons">
    ${onCover && html`<${IconButton} icon=${covered ? "eyeOff" : "eye"} label="Hide hole cards" pressed=${covered} onClick=${onCover} />`}
    ${onProject && html`<${IconButton} icon=${projecting ? "shrink" : "expand"} label="Full screen" pressed=${projecting} onClick=${onProject} />`}
  </div>`;
}
