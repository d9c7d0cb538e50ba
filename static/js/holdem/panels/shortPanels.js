import { Verdicts } from "../../fair/Fairness.js";
import { VariantRules } from "../../poker/variant/VariantRules.js";
import { ConfirmLeave } from "../../seats/ConfirmLeave.js";
import { Dialog } from "../../ui/Dialog.js";
import { html } from "../../ui/html.js";
import { KeyList } from "../KeyList.js";
import { seatOf, tournamentBegun } from "../seats.js";
import { Results, resultsTitle } from "../table/Results.js";
import { Download } from "./Download.js";

/** @typedef {{room: import("../types.js").Room, close: () => void}} Props */

/** @param {Props} props */
export function KeysPanel({ close }) {
  return html`<${Dialog} title="Keys" onClose=${close}><${KeyList} /><//>`;
}

/** @param {Props} props */
export function RulesPanel({ room, close }) {
  const { variant } = room.state.table;
  return html`<${Dialog} title=${variant.title} onClose=${close}><${VariantRules} variant=${variant} /><//>`;
}

/** @param {Props} props */
export function ResultsPanel({ room, close }) {
  const { table } = room.state;
  return html`<${Dialog} title=${resultsTitle(table)} onClose=${close}>
    <${Results} room=${room} />
    ${table.phase === "playing" && html`<small>The hand in play is not counted yet.</small>`}
    <div class="row">
      <button class="button small" onClick=${() => room.open("nights")}>Nights and season</button>
      <${Download} routes=${room} path="ledger.csv" text="Ledger (CSV)" />
    </div>
  <//>`;
}

/** @param {Props} props */
export function LeavePanel({ room, close }) {
  const { table } = room.state;
  const status = table.phase === "playing" && seatOf(table, room.me)?.status;
  const consequences = [
    status === "in" && "Your hand folds, and your bets stay in the pot.",
    status === "all_in" && "You are all in, so your hand plays on.",
    table.takes_entries
      ? `If you sit down again${tournamentBegun(table) ? " before entry closes" : ""}, you get your chips back.`
      : "You are out of the tournament for good.",
  ];
  return html`<${ConfirmLeave} room=${room} close=${close} consequence=${consequences.filter(Boolean).join(" ")} />`;
}

/** @param {Props & {notes: import("../../fair/DeckNotes.js").DeckNotes<any>}} props */
export function ShufflePanel({ room, notes, close }) {
  return html`<${Dialog} title="A deal that you can check" onClose=${close}>
    <p class="muted">
      ${"Before each hand, the server commits to every card of a hidden deck. The players’ browsers then shuffle that deck again, with secret random numbers. After the hand, this page checks each card that you saw. Folded cards stay secret."}
    </p>
    <${Verdicts} notes=${notes} label="Hand" most=${10} />
    <p class="muted">${"To check without this page, download the hands and run "}<code>holecard verify</code>${" on the file."}</p>
    <div class="row"><${Download} routes=${room} path="hands.json" text="Hands with proofs" /></div>
  <//>`;
}
