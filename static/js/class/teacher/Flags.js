import { Dialog } from "../../ui/Dialog.js";
import { DialogButton } from "../../ui/DialogButton.js";
import { html } from "../../ui/html.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";

/** @typedef {import("../types.js").Flag} Flag */
/** @typedef {import("../types.js").Routes} Routes */

/** @type {Record<string, string>} */
const KINDS = { starter: "The starter", built_in: "Built-in agent", copy: "Near copy", collusion: "Passing chips" };
const MOST_LINES = 2000;

/** @param {{routes: Routes, author: Flag["authors"][0], other: Flag["authors"][0]}} props */
function Side({ routes, author: { student, name, version }, other }) {
  const path = `sources/${version}?student=${student}&other=${other.student}&other_version=${other.version}`;
  const fetched = useFetched(() => routes.get(path), [path]);
  /** @type {{files: Record<string, string>, shared?: Record<string, number[]>}} */
  const { files, shared } = fetched.reply ?? { files: {} };
  /** @param {[string, string]} entry */
  const listing = ([file, text]) => {
    const [lines, marked] = [text.split("\n"), new Set(shared?.[file])];
    return html`<small><bdi>${file}</bdi>${lines.length > MOST_LINES && `, its first ${MOST_LINES} lines`}</small>
      <pre class="output" role="group" tabindex="0" aria-label="${file} of ${name}">${lines
        .slice(0, MOST_LINES)
        .map((line, index) => (marked.has(index + 1) ? html`<mark>${line}</mark>${"\n"}` : `${line}\n`))}</pre>`;
  };
  return html`<div>
    <h3><bdi>${name}</bdi>, version ${version}</h3>
    <${Pending} ...${fetched} />${Object.entries(files).map(listing)}
  </div>`;
}

/** @param {{routes: Routes, flags: Flag[], waiting: boolean, onOpen: (student: number) => void}} props */
export function Flags({ routes, flags, waiting, onOpen }) {
  /** @param {Flag} flag */
  const item = ({ kind, message, authors }) => {
    const [one, other] = authors;
    /** @param {() => void} close */
    const sides = (close) => html`<${Dialog} title="Side by side" class="sides-dialog" onClose=${close}>
      <p class="muted">Marked lines are in both, apart from names and order, and not in the starter. This does not say who wrote them.</p>
      <div class="sides">
        <${Side} routes=${routes} author=${one} other=${other} /><${Side} routes=${routes} author=${other} other=${one} />
      </div>
    <//>`;
    return html`<li class="column" key=${`${kind} ${one.student} ${other?.student}`}>
      <p class="row">
        <span class="badge gold">${KINDS[kind]}</span>
        ${authors.map(({ student, name }, index) => html`${index > 0 && html`<span class="muted">·</span>`}<button class="student-button" onClick=${() => onOpen(student)}><bdi>${name}</bdi></button>`)}
      </p>
      <small>${message}</small>
      ${other && html`<${DialogButton} class="button small" dialog=${sides}>Side by side<//>`}
    </li>`;
  };
  return html`<section class="panel" aria-label="Worth a look">
    <h2>Worth a look</h2>
    <p class="muted">
      ${flags.length > 0 ? "Students do not see this, and it changes no grade." : "Nothing so far. Unchanged starters, built-in agents, near copies and pairs that pass chips appear here."}
      ${waiting && " The newest files are being compared…"}
    </p>
    ${flags.length > 0 && html`<ul class="flags">${flags.map(item)}</ul>`}
  </section>`;
}
