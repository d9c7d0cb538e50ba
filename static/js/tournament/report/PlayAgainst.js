import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { useAction } from "../../ui/useAction.js";

/** Opens a table with the tournament's agents, best first. @param {{opponents: string[], variant: import("../../poker/variant/types.js").VariantOption, seats: number}} props */
export function PlayAgainst({ opponents, variant, seats }) {
  const { busy, problem, run } = useAction();
  const play = async () => {
    const { playAgainst } = await import("../../poker/playAgainst.js");
    await playAgainst(opponents.slice(0, seats - 1), { variant });
  };
  if (opponents.length === 0) return null;
  return html`<p class="row play-against">
    <button class="button primary" aria-busy=${busy} onClick=${() => run(play)}><${Icon} name="play" />Play against these agents</button>
    ${opponents.length >= seats && html`<small>You take the seat of the last.</small>`}
    ${problem && html`<span class="error" role="alert">${problem}</span>`}
  </p>`;
}
