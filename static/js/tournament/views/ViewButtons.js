import { html } from "../../ui/html.js";
import { IconButton } from "../../ui/Icon.js";
import { reducedMotion } from "../../ui/motion.js";

function showStandings() {
  const heading = /** @type {HTMLElement} */ (document.querySelector(".standings h2"));
  heading.focus({ preventScroll: true });
  heading.closest(".sidebar")?.scrollIntoView({ behavior: reducedMotion() ? "auto" : "smooth" });
}

/**
 * `standings` adds the way to them, for a screen on which they lie out of sight below the table.
 * @param {{cardsHidden: boolean, onHide: false | (() => void), projecting?: boolean, onProject?: () => void,
 *   standings?: boolean}} props
 */
export function ViewButtons({ cardsHidden, onHide, projecting, onProject, standings }) {
  return html`<div class="view-buttons">
    ${standings && html`<${IconButton} class="to-standings" icon="chart" label="Standings and chart" onClick=${showStandings} />`}
    ${onHide && html`<${IconButton} icon=${cardsHidden ? "eyeOff" : "eye"} label="Hide hole cards" pressed=${cardsHidden} onClick=${onHide} />`}
    ${onProject && html`<${IconButton} icon=${projecting ? "shrink" : "expand"} label="Full screen" pressed=${projecting} onClick=${onProject} />`}
  </div>`;
}
