import { listed, trend } from "../../poker/wording.js";
import { amount, isolated, signed } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { Name } from "../../ui/Name.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";

/** @typedef {{name: string, member: string | null, seat: number | null, bought: number, chips: number, net: number}} Entry */

/** @typedef {{after_hand: number, name: string, before: number, chips: number, other: string | null, reason: string}} Correction */
/** @typedef {{ledger: Entry[], corrections: Correction[]}} Reply */

/** @param {Correction} correction */
function correctionInWords({ after_hand, name, before, chips, other, reason }) {
  const source = `${chips > before ? "from" : "to"} ${other ? isolated(other) : "the bank"}`;
  const change = `${isolated(name)} ${signed(chips - before)}, ${source}`;
  return `Corrected ${after_hand ? `after hand ${amount(after_hand)}` : "before the first hand"}: ${change}. ${reason}`;
}

/** What everyone has bought and won. It is read again whenever `version` changes. @param {{routes: import("../types.js").Routes, me?: string, version?: string}} props */
function Ledger({ routes, me, version }) {
  const fetched = useFetched(() => /** @type {Promise<Reply>} */ (routes.get("ledger")), [version]);
  if (!fetched.reply || fetched.problem) return html`<${Pending} ...${fetched} />`;
  if (fetched.reply.ledger.length === 0) return html`<p class="muted">Nobody has sat down yet.</p>`;
  return html`<${LedgerTable} ...${fetched.reply} me=${me} />`;
}

/** @param {Reply & {me?: string}} props */
export function LedgerTable({ ledger, corrections, me }) {
  return html`<table class="data results" aria-label="Ledger">
    <thead><tr><th>Player</th><th class="bought">Bought</th><th>Chips</th><th>Net</th></tr></thead>
    <tbody>
      ${ledger.map(
        ({ name, member, seat, bought, chips, net }) => html`<tr class=${classes(member === me && "mine")}>
          <th scope="row"><div><${Name} name=${name} />${seat === null && html`<small>left</small>`}</div></th>
          <td class="bought">${amount(bought)}</td><td>${amount(chips)}</td><td class=${trend(net, 0)}>${signed(net)}</td>
        </tr>`,
      )}
    </tbody>
  </table>
  ${corrections.length > 0 && html`<ul class="column corrections">${corrections.map((each) => html`<li>${correctionInWords(each)}</li>`)}</ul>`}`;
}

/** @param {{standings: import("../types.js").Standing[], me?: string}} props */
export function Standings({ standings, me }) {
  if (standings.length === 0) return html`<p class="muted">The standings start with the first hand.</p>`;
  return html`<table class="data results" aria-label="Standings">
    <thead><tr><th>Player</th><th>Chips</th></tr></thead>
    <tbody>
      ${standings.map(
        ({ rank, member, name, chips, out_after }) => html`<tr class=${classes(member === me && "mine")}>
          <th scope="row"><div><span class="rank">${rank}</span><${Name} name=${name} /></div></th>
          <td>${out_after === null ? amount(chips) : html`<small>Out in hand ${amount(out_after)}</small>`}</td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/** @param {{rank: number, name: string}[]} standings */
export function winnersInWords(standings) {
  const names = standings.filter(({ rank }) => rank === 1).map(({ name }) => isolated(name));
  return `${listed(names)} ${names.length > 1 ? "win" : "wins"} the tournament`;
}

/** @param {import("../types.js").Table} table */
export const resultsTitle = ({ options }) => (options.format === "cash" ? "Ledger" : "Standings");

/** A cash game's ledger or a tournament's standings, as of the last finished hand. @param {{room: import("../types.js").Room}} props */
export function Results({ room }) {
  const { options, standings, phase, number, seats, corrections } = room.state.table;
  if (options.format === "tournament") return html`<${Standings} standings=${standings} me=${room.me} />`;
  const playing = phase === "playing";
  const players = seats.map(({ name, left, chips }) => [name, left, !playing && chips]);
  return html`<${Ledger} routes=${room} me=${room.me} version=${JSON.stringify([number, playing, players, corrections])} />`;
}
