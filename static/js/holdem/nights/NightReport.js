import { amount, isolated } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { LedgerTable, Standings, winnersInWords } from "../table/Results.js";
import { Review } from "./Review.js";

/** @typedef {import("./types.js").Night} Night */
/** @typedef {import("./types.js").Payment} Payment */

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "full" });

/** @param {{night: Night, me?: string}} props */
function Result({ night, me }) {
  if (night.format === "cash")
    return html`<${LedgerTable} ledger=${night.ledger} corrections=${night.corrections} me=${me} />`;
  const standings = night.ledger.map((result) => ({ ...result, rank: result.place ?? 0 }));
  const unfinished = night.open ? "The tournament has no winner yet" : "The tournament ended without a winner";
  return html`<p>${night.over ? winnersInWords(standings) : unfinished}.</p>
    <${Standings} standings=${standings} me=${me} />`;
}

/** @param {{payments: Payment[], me?: string}} props */
function Payments({ payments, me }) {
  if (payments.length === 0) return html`<p class="muted">Nobody owes anything.</p>`;
  return html`<ul class="payments">
    ${payments.map(
      ({ from, to, chips, from_member, to_member }) => html`<li
        class=${classes((from_member === me || to_member === me) && "mine")}
      ><span>${isolated(from)} owes ${isolated(to)}</span> <b>${amount(chips)}</b></li>`,
    )}
  </ul>`;
}

/**
 * One night. It is read again whenever `version` changes.
 * @param {{routes: import("../types.js").Routes, number: number, me?: string, version?: string,
 *   onReplay: (hand: number) => void}} props
 */
export function NightReport({ routes, number, me, version, onReplay }) {
  /** @type {import("../../ui/useFetched.js").Fetched<Night & {settle: Payment[]}>} */
  const fetched = useFetched(() => routes.get(`nights/${number}`), [version]);
  const night = fetched.reply;
  if (!night || fetched.problem) return html`<${Pending} ...${fetched} />`;
  const format = night.format === "cash" ? "Cash game" : "Tournament";
  return html`<p class="muted">${[night.began && DAY.format(night.began * 1000), format, night.variant].filter(Boolean).join(" · ")}</p>
    <div class="night-parts">
      <section class="column"><h3>Result</h3><${Result} night=${night} me=${me} /></section>
      <section class="column"><h3>Who owes whom</h3><${Payments} payments=${night.settle} me=${me} /><small>In chips, which are play money.</small></section>
      <${Review} routes=${routes} night=${night} me=${me} version=${version} onReplay=${onReplay} />
    </div>`;
}
