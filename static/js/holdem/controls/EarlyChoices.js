import { html } from "../../ui/html.js";
import { BarButton } from "./BarButton.js";

/**
 * Choices ahead of the turn, each in the place of the move that it stands for.
 * @param {{table: import("../types.js").Table, mine: import("../types.js").Seat,
 *   early: ReturnType<typeof import("./useEarlyChoice.js").useEarlyChoice>}} props
 */
export function EarlyChoices({ table, mine, early }) {
  const { price } = early;
  const acted = mine.move !== null && !mine.move.endsWith("blind");
  // A player who has matched the bet acts again in this round only if someone raises.
  const matched = acted && price === 0;
  /** @param {import("./useEarlyChoice.js").Kind} kind @param {string} text @param {object} button */
  const choice = (kind, text, button) => html`<${BarButton}
    key=${kind} look="early" text=${text} aria-pressed=${early.kind === kind} onPress=${() => early.toggle(kind)} ...${button}
  />`;
  const left = { place: "left", shortcut: "F", meaning: "fold" };
  const middle = { place: "middle", shortcut: "C", meaning: price, chips: price || undefined, main: true };
  const allIn = price >= mine.chips;
  return html`<div class="controls-bar" role="group" aria-label="Choose ahead of your turn">
    ${
      table.variant.can_raise
        ? [
            choice("fold", price || matched ? "Fold" : "Check or fold", left),
            !allIn && choice("stay", price ? "Call" : "Check", { ...middle, off: matched }),
            choice("any", allIn ? "Call all in" : "Call any", { place: "right", meaning: allIn }),
          ]
        : [choice("fold", "Fold", { ...left, off: matched }), choice("stay", "Stay", { ...middle, off: matched })]
    }
  </div>`;
}
