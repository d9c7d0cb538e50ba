import { amount, percent } from "../../ui/format.js";
import { html } from "../../ui/html.js";

/** What Python is doing, or why it cannot. @param {{python: import("../python/Python.js").Python, matches: import("./useMatches.js").Matches}} props */
export function Progress({
  python,
  matches: {
    task: { text, count, total },
    problem,
  },
}) {
  /** @param {string} label @param {number | false | null} share */
  const bar = (label, share) =>
    html`<div class="progress"><progress aria-label="Progress" ...${!!share && { value: share }} /><small>${label}</small></div>`;
  const { loading } = python;
  if (python.problem) {
    return html`<p class="row">
      <span class="error" role="alert">${python.problem}</span><button class="button small" onClick=${() => python.prepare()}>Try again</button>
    </p>`;
  }
  return html`${problem && html`<p class="error" role="alert">${problem}</p>`}
    ${
      loading !== null
        ? bar(
            loading < 1 ? `Fetching Python: ${percent(loading)}. This is needed only once.` : "Starting Python…",
            loading < 1 && loading,
          )
        : text && bar(total ? `${text}: ${amount(count)} of ${amount(total)} games` : `${text}…`, count / (total || 1))
    }`;
}
