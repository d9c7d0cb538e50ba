import { useLayoutEffect, useRef } from "preact/hooks";
import { Card } from "../../ui/Card.js";
import { html } from "../../ui/html.js";
import { reducedMotion } from "../../ui/motion.js";

const FLIGHT = { duration: 420, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };

/** @param {HTMLElement} card */
function flyFromShoe(card) {
  const from = document.getElementById("shoe")?.getBoundingClientRect();
  if (!from || reducedMotion()) return;
  const to = card.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const start = `translate(${x}px, ${y}px) rotate(-14deg) scale(${from.height / to.height})`;
  card.animate({ transform: [start, "none"] }, FLIGHT);
  if (card.querySelector(".down")) return;
  card.querySelector(".card-body")?.animate({ scale: ["-1 1", "1 1"] }, FLIGHT);
  card.querySelector(".card-back")?.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, FLIGHT);
}

/** A card in a hand, which arrives from the shoe unless it was `moved` there by a split. @param {{card: string | null, left: number, tilt: number, moved: boolean}} props */
export function DealtCard({ card, left, tilt, moved }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (element.current && !moved) flyFromShoe(element.current);
  }, []);
  return html`<span class="dealt" ref=${element} style=${{ translate: `${left}px` }}>
    <${Card} card=${card} style=${{ rotate: `${tilt}deg` }} />
  </span>`;
}
