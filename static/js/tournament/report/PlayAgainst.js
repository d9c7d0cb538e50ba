import { useState } from "preact/hooks";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";

/** Opens a table with the tournament's agents, best first. @param {{opponents: string[], variant: import("../../poker/variant/types.js").VariantOption, seats: number}} props */
export function PlayAgainst({ opponents, variant, seats }) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const play = async () => {
    if (busy) return;
    setBusy(true);
    setProblem("");
    try {
      const { playAgainst } = await import("../../poker/playAgainst.js");
      await playAgainst(opponents.slice(0, seats - 1), { variant });
    } catch (error) {
      setProblem(/** @type {Error} */ (error).message);
    }
    setBusy(false);
  };
  if (opponents.length === 0) return null;
  return html`<p class="row play-against">
    <button class="button primary" aria-busy=${busy} onClick=${play}><${Icon} name="play" />Play against these agents</button>
    ${opponents.length >= seats && html`<small>You take the seat of the last.</small>`}
    ${problem && html`<span class="error" role="alert">${problem}</span>`}
  </p>`;
}
