import { useEffect } from "preact/hooks";
import { Brand } from "./Brand.js";
import { Card } from "./Card.js";
import { html } from "./html.js";
import { Icon } from "./Icon.js";

/**
 * A whole page that says why there is no table, and what to do next.
 * @param {{icon: import("./Icon.js").IconName, title: string, text: string,
 *   children?: import("preact").ComponentChildren, below?: import("preact").ComponentChildren}} props
 */
export function Notice({ icon, title, text, children, below }) {
  useEffect(() => {
    document.title = `${title} · Holecard`;
    /** @type {HTMLElement | null} */ (
      document.querySelector(".notice input") ?? document.querySelector("h1")
    )?.focus();
  }, [title]);
  return html`<header class="spread bar"><${Brand} /></header>
    <main class="column notice-page">
      <div class="column notice">
        <div class="notice-art" aria-hidden="true">
          <${Card} card=${null} /><${Card} card=${null} /><span class="disc notice-seal"><${Icon} name=${icon} /></span>
        </div>
        <h1 tabindex="-1">${title}</h1>
        <p class="muted">${text}</p>
        ${children}
      </div>
      ${below}
    </main>`;
}
