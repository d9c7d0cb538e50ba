import { useEffect, useState } from "preact/hooks";
import { Verdicts } from "../../fair/Fairness.js";
import { saveFile } from "../../net/api.js";
import { Dialog } from "../../ui/Dialog.js";
import { html } from "../../ui/html.js";
import { Icon, IconButton } from "../../ui/Icon.js";
import { Pending } from "../../ui/Pending.js";
import { complain } from "../../ui/toast.js";
import { useFetched } from "../../ui/useFetched.js";
import { checker } from "../shuffle/checker.js";
import { PastRound } from "./PastRound.js";
import { readHistory } from "./pages.js";
import { Scores } from "./Scores.js";

/** @typedef {import("../../room/types.js").Routes} Routes */

const ROUNDS_SHOWN = 10;

/** @param {{routes: Routes}} props */
function Download({ routes: { code, get } }) {
  const download = () =>
    readHistory(get).then(
      (history) => saveFile(new Blob([JSON.stringify(history)], { type: "application/json" }), `holecard-${code}.json`),
      complain,
    );
  return html`<button class="button small" onClick=${download}><${Icon} name="download" />Download</button>`;
}

/** Finished rounds, a page at a time, starting with the page that ends at `latest`. @param {{routes: Routes, latest: number}} props */
function Rounds({ routes, latest }) {
  const [after, setAfter] = useState(Math.max(0, latest - ROUNDS_SHOWN));
  // The earliest page may be short, and `after` is then below zero.
  const path = `history?after=${Math.max(0, after)}&limit=${ROUNDS_SHOWN + Math.min(0, after)}`;
  /** @type {import("../../ui/useFetched.js").Fetched<import("./pages.js").Page>} */
  const fetched = useFetched(() => routes.get(path), [path, latest]);
  const pending = html`<${Pending} ...${fetched} />`;
  if (!fetched.reply) return pending;
  const { rounds, next } = fetched.reply;
  if (rounds.length === 0) return html`<p class="muted">No round has been finished here.</p>`;
  return html`<div class="row pager">
      <${IconButton} icon="back" label="Earlier rounds" off=${after <= 0} onClick=${() => setAfter(after - ROUNDS_SHOWN)} />
      <span role="status">${rounds.length > 1 ? `Rounds ${rounds[0].round}–` : "Round "}${rounds.at(-1)?.round}</span>
      <${IconButton} icon="next" label="Later rounds" off=${next === null} onClick=${() => setAfter(next ?? after)} />
      <${Download} routes=${routes} />
    </div>
    ${pending}
    ${rounds.map((round) => html`<${PastRound} key=${round.round} round=${round} />`).reverse()}`;
}

/** @param {{room: import("../types.js").Room, close: () => void}} props */
export function HistoryPanel({ room, close }) {
  const { round, phase } = room.state.table;
  const finished = phase === "playing" || phase === "insurance" ? round - 1 : round;
  return html`<${Dialog} title="History" wide onClose=${close}><${Rounds} routes=${room} latest=${finished} /><//>`;
}

/** What a closed table still shows. @param {Routes} routes */
export function SavedResults(routes) {
  useEffect(() => checker.close(routes), []);
  const fetched = useFetched(() => routes.get("scores"), []);
  if (!fetched.reply) return html`<${Pending} ...${fetched} />`;
  return html`${fetched.reply.rounds > 0 && html`<${Scores} players=${fetched.reply.players} />`}
    <section class="panel form">
      <h2>History</h2>
      <${Verdicts} notes=${checker.notes} most=${1} />
      <${Rounds} routes=${routes} latest=${fetched.reply.rounds} />
    </section>`;
}
