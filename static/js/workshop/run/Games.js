import { useState } from "preact/hooks";
import { Field } from "../../ui/Fields.js";
import { submitted, typed } from "../../ui/Form.js";
import { amount, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { Replay } from "./Replay.js";

const LOSSES_SHOWN = 6;

/** The way into any game's replay. @param {{python: import("../python/Python.js").Python, games: import("../types.js").Game[], variant: import("../types.js").Variant}} props */
export function Games({ python, games, variant }) {
  const [open, setOpen] = useState(0);
  const [wanted, setWanted] = useState("");
  const losses = games.filter(({ net }) => net < 0).sort((a, b) => a.net - b.net);
  return html`<h2>Biggest losses</h2>
    ${losses.length === 0 && html`<p class="muted">It lost no chips in any game.</p>`}
    <div class="row">
      ${losses.slice(0, LOSSES_SHOWN).map(
        ({ number, net }) => html`<button class="button small" onClick=${() => setOpen(number)}>
          <${Icon} name="play" />Game ${amount(number)}: lost ${plural(-net, "chip")}
        </button>`,
      )}
    </div>
    <form class="inline-form" onSubmit=${submitted(() => setOpen(Number(wanted)))}>
      <${Field} label="Any game, by its number" type="number" required min="1" max=${games.length} value=${wanted} onInput=${typed(setWanted)} />
      <button class="button">Replay</button>
    </form>
    ${open > 0 && html`<${Replay} python=${python} game=${games[open - 1]} variant=${variant} close=${() => setOpen(0)} />`}`;
}
