import { html } from "../ui/html.js";
import "../../css/holdem/keys.css";

const KEYS = {
  F: "Fold",
  C: "Check or call",
  R: "Bet or raise",
  A: "Call with all your chips",
  "1 to 5": "Choose a preset amount",
  "↑ ↓": "Change the amount",
  B: "Type the amount; Enter plays it",
  S: "Show your cards after a hand",
  H: "History",
  L: "Ledger or standings",
  T: "Have a screen reader read the table",
};

/** The table's keys, for its menu and for the rules page. */
export function KeyList() {
  return html`<dl class="key-list">
      ${Object.entries(KEYS).map(([key, action]) => html`<dt><kbd>${key}</kbd></dt><dd>${action}</dd>`)}
    </dl>
    <p class="muted">Before your turn, F and C choose ahead. Keys do nothing while you type, and the menu can turn them off.</p>`;
}
