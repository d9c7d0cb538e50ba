import { percent } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { useKeys } from "../../ui/keys.js";

/**
 * Asks for a hint while there is a decision to make, and otherwise opens the coach.
 * @param {{room: import("../types.js").Room, mine: import("../types.js").Seat, ask: (() => void) | null}} props
 */
export function CoachButton({ room, mine: { coach, review }, ask }) {
  const press = ask ?? (() => room.open("coach"));
  useKeys({ c: press });
  const score = coach?.decisions && !review ? percent(coach.correct / coach.decisions) : "";
  return html`<button class="button small coach-button ${score && !ask ? "scored" : ""}" aria-keyshortcuts="C" onClick=${press}>
    <${Icon} name="bulb" />
    <span><span class="coach-word">${ask ? "Hint" : "Coach"}</span> ${ask ? "" : score}</span>
  </button>`;
}
