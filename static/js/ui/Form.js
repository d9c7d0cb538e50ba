import { useState } from "preact/hooks";
import { html } from "./html.js";

/** Opens any folded section around a control. @param {Element} control */
function reveal(control) {
  for (let fold = control.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
}

/** The server quotes an option by its name in the protocol. People know it by its label. @param {string} message @param {Element} form */
function explain(message, form) {
  /** @type {HTMLElement[]} */
  const named = [];
  const text = message.replace(/'(\w+)'|\b([a-z]+(?:_[a-z\d]+)+)\b/g, (whole, quoted, bare) => {
    const control = /** @type {HTMLInputElement | null} */ (form.querySelector(`[name="${quoted ?? bare}"]`));
    const label = control?.dataset.label ?? control?.labels?.[0]?.textContent;
    if (!control || !label) return whole;
    named.push(control);
    return `“${label.trim()}”`;
  });
  named.forEach(reveal);
  named[0]?.focus();
  return text;
}

/**
 * A form that sends once at a time, and shows the message of whatever `onSubmit` throws.
 * @param {{action: string, onSubmit: () => unknown, children: import("preact").ComponentChildren}} props
 */
export function Form({ action, onSubmit, children }) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  /** @param {Event} event */
  const submit = async (event) => {
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    event.preventDefault();
    if (busy) return;
    setProblem("");
    // The browser's own check gives up without a word when the bad field is folded away.
    const bad = /** @type {HTMLInputElement | null} */ (form.querySelector(":is(input, select, textarea):invalid"));
    if (bad) {
      reveal(bad);
      bad.focus();
      const label = bad.dataset.label ?? bad.labels?.[0]?.textContent ?? bad.getAttribute("aria-label");
      return setProblem(label ? `${label.trim()}: ${bad.validationMessage}` : bad.validationMessage);
    }
    setBusy(true);
    try {
      await onSubmit();
    } catch (error) {
      setProblem(explain(/** @type {Error} */ (error).message, form));
    }
    setBusy(false);
  };
  return html`<form class="form" novalidate onSubmit=${submit}>
    <div class="form-fields">${children}</div>
    ${problem && html`<p class="error" role="alert">${problem}</p>`}
    <button class="button primary" aria-busy=${busy}>${action}</button>
  </form>`;
}

/** Makes an input handler from a setter of text. @param {(text: string) => void} set */
export const typed = (set) => (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
  set(event.currentTarget.value);
