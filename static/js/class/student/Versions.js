import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../ui/announce.js";
import { Callout } from "../../ui/Callout.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { Output } from "../../ui/Output.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { Goals } from "../assignment/Goals.js";
import { moment, points, StatusBadges } from "../wording.js";

/** @typedef {import("../types.js").Version} Version */

/** @param {Version} one */
const verdict = ({ status, reason, run_problem: problem }) =>
  status === "ok"
    ? (problem ?? "It played 100 games without a fault.")
    : (reason ?? "It is being tried against built-in agents.");

/** @param {{handIn: Version}} props */
export function CheckResult({ handIn }) {
  const { version, status, details, notes, prints } = handIn;
  return html`<p class=${status === "failed" || handIn.run_problem ? "error" : "muted"}>${verdict(handIn)}</p>
    ${details.length > 0 && html`<${Output} label="Errors of version ${version}" text=${details.join("\n")} />`}
    ${notes.map((note) => html`<${Callout} icon="bulb">${note}<//>`)}
    ${prints.length > 0 && html`<small>Its first prints:</small><${Output} label="Prints of version ${version}" text=${prints.join("\n")} />`}`;
}

/**
 * @param {{routes: import("../types.js").Routes, working: number | null, inTeam?: boolean,
 *   grade: import("../types.js").Grade | null, changes: unknown[]}} props
 */
export function Versions({ routes, working, inTeam, grade, changes }) {
  const fetched = useFetched(() => routes.get("submissions"), changes);
  /** @type {Version[]} */
  const all = fetched.reply?.submissions ?? [];
  const latest = all.at(-1);
  const heard = useRef("");
  useEffect(() => {
    const news = fetched.reply && (latest ? `Version ${latest.version}: ${verdict(latest)}` : "None");
    if (heard.current && news !== heard.current && latest?.status !== "checking") announce(news);
    heard.current = news ?? "";
  }, [fetched.reply]);
  if (!fetched.reply || fetched.problem) return html`<${Pending} ...${fetched} />`;
  if (!latest) return null;
  /** @param {Version} one */
  const item = (one) => html`<li key=${one.version}><details open=${one === latest}>
    <summary>
      <b>Version ${one.version}</b> <${StatusBadges} ...${one} />
      ${one.version === working && html` <span class="badge">Plays</span>`}
      ${one.version === grade?.version && html` <span class="badge">${grade.final ? "Graded" : "Counts"}</span>`}
      <small>${moment(one.time)}${inTeam && one.by && html`, by <bdi>${one.by}</bdi>`}${one.practice && `. ${points(one.practice.points)} points in practice`}</small>
    </summary>
    <div class="column version-details">
      <${CheckResult} handIn=${one} />
      ${one.practice && (grade?.final || one.version !== grade?.version) && html`<${Goals} label="Practice of version ${one.version}" goals=${one.practice.goals} />`}
      <button class="button small" onClick=${() => routes.download(`submissions/${one.version}`, one.name)}>
        <${Icon} name="download" /><span class="visually-hidden">Download </span><bdi>${one.name}</bdi>
      </button>
    </div>
  </details></li>`;
  return html`<section class="panel" aria-label="Versions">
    <h2>Versions</h2>
    ${latest.status === "failed" && working && html`<p>Version ${latest.version} failed, so version ${working} still plays.</p>`}
    <ol class="versions">${all.map(item).reverse()}</ol>
  </section>`;
}
