import { html } from "./html.js";
import { useAction } from "./useAction.js";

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

/** The browser's own check gives up without a word when the bad field is folded away. @param {Element} form */
function check(form) {
  const bad = /** @type {HTMLInputElement | null} */ (form.querySelector(":is(input, select, textarea):invalid"));
  if (!bad) return;
  reveal(bad);
  bad.focus();
  const label = bad.dataset.label ?? bad.labels?.[0]?.textContent ?? bad.getAttribute("aria-label");
  throw new Error(label ? `${label.trim()}: ${bad.validationMessage}` : bad.validationMessage);
}

/**
 * A form that sends once at a time, and shows the message of whatever `onSubmit` throws.
 * @param {{action: string, onSubmit: () => unknown, children: import("preact").ComponentChildren}} props
 */
export function Form({ action, onSubmit, children }) {
  const { busy, problem, run } = useAction();
  /** @param {Element} form */
  const send = async (form) => {
    check(form);
    try {
      await onSubmit();
    } catch (error) {
      throw new Error(explain(/** @type {Error} */ (error).message, form));
    }
  };
  return html`<form class="form" novalidate onSubmit=${submitted((form) => run(() => send(form)))}>
    <div class="form-fields">${children}</div>
    ${problem && html`<p class="error" role="alert">${problem}</p>`}
    <button class="button primary" aria-busy=${busy}>${action}</button>
  </form>`;
}

/** Makes a submit handler that keeps the browser on the page. @param {(form: HTMLFormElement) => unknown} action */
export const submitted = (action) => (/** @type {Event & {currentTarget: HTMLFormElement}} */ event) => {
  event.preventDefault();
  action(event.currentTarget);
};

/** Makes an input handler from a setter of text. @param {(text: string) => void} set */
export const typed = (set) => (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
  set(event.currentTarget.value);
