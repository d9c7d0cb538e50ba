import { getJson } from "../net/api.js";
import { html } from "../ui/html.js";
import { useFetched } from "../ui/useFetched.js";

/** @typedef {{hand: string, moves: string[], otherwise: string[]}} Row */
/** @typedef {{up: string[], hard: Row[], soft: Row[], pairs: Row[]}} Chart */

/** @type {Record<string, string>} */
const MEANINGS = {
  H: "Hit",
  S: "Stand",
  D: "Double, or else hit",
  Ds: "Double, or else stand",
  P: "Split",
  R: "Surrender, or else hit",
  Rs: "Surrender, or else stand",
};

/** @type {Record<string, string>} */
const LETTERS = { hit: "H", stand: "S", double: "D", split: "P", surrender: "R" };

/** @param {Row} row */
const codesOf = ({ moves, otherwise }) =>
  moves.map(
    (move, up) => LETTERS[move] + (["double", "surrender"].includes(move) && otherwise[up] === "stand" ? "s" : ""),
  );

/** @param {{title: string, up: string[], rows: Row[]}} props */
function Grid({ title, up, rows }) {
  if (rows.length === 0) return null;
  return html`<table class="strategy">
    <caption>${title}</caption>
    <thead><tr><th scope="col">You</th>${up.map((card) => html`<th scope="col">${card}</th>`)}</tr></thead>
    <tbody>
      ${rows.map(
        (row) => html`<tr>
          <th scope="row">${row.hand.replace(" ", ",")}</th>
          ${codesOf(row).map((code) => html`<td class="move-${code[0]}" title=${MEANINGS[code]}>${code}</td>`)}
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/** @param {{query: string}} props */
export function Strategy({ query }) {
  const { reply, problem } = useFetched(
    async () => ({ query, chart: /** @type {Chart} */ (await getJson(`/api/strategy?${query}`)) }),
    [query],
  );
  const chart = reply?.query === query && reply.chart;
  if (problem) return html`<p class="error" role="alert">${problem}</p>`;
  if (!chart) return html`<p class="row muted" role="status"><span class="spinner" />Working out the chart…</p>`;
  const used = new Set([...chart.hard, ...chart.soft, ...chart.pairs].flatMap(codesOf));
  return html`<p>The best first move under the rules above. Find your hand on the left, and the dealer’s card along the top.</p>
    <dl class="legend">
      ${Object.entries(MEANINGS).map(
        ([code, meaning]) =>
          used.has(code) && html`<div><dt class="move-${code[0]}">${code}</dt><dd>${meaning}</dd></div>`,
      )}
    </dl>
    <div class="charts">
      <${Grid} title="Hard totals" up=${chart.up} rows=${chart.hard} />
      <${Grid} title="Soft hands" up=${chart.up} rows=${chart.soft} />
      <${Grid} title="Pairs" up=${chart.up} rows=${chart.pairs} />
    </div>
    <p class="muted">The chart is for a fresh shoe. At the table, the coach also counts the cards that have been seen.</p>`;
}
