import { Dialog } from "../ui/Dialog.js";
import { html } from "../ui/html.js";

const KEYS = {
  Anyone: { H: "Hide or show the hole cards", F: "Full screen" },
  "The host": { Space: "Start, pause or resume", "→": "Step", N: "To the end of the game", "+ −": "Faster, slower" },
  "In a replay": { Space: "Play or pause", "← →": "Step back, step", "P N": "Previous game, next game" },
};

/** @param {{close: () => void}} props */
export function Shortcuts({ close }) {
  return html`<${Dialog} title="Keys" onClose=${close}>
    ${Object.entries(KEYS).map(
      ([who, keys]) => html`<h3>${who}</h3>
        <dl class="shortcuts">
          ${Object.entries(keys).map(
            ([names, effect]) =>
              html`<dt>${names.split(" ").map((key) => html`<kbd>${key}</kbd>`)}</dt><dd>${effect}</dd>`,
          )}
        </dl>`,
    )}
  <//>`;
}
