import { useState } from "preact/hooks";
import { html } from "./html.js";

/**
 * A form that sends once at a time, and shows the message of whatever `onSubmit` throws.
 * @param {{action: string, onSubmit: () => unknown, children: import("preact").ComponentChildren}} props
 */
export function Form({ action, onSubmit, children }) {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  /** @param {Event} event */
  const submit = async (event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem("");
    try {
      await onSubmit();
    } catch (error) {
      setProblem(/** @type {Error} */ (error).message);
    }
    setBusy(false);
  };
  return html`<form class="form" onSubmit=${submit}>
    <div class="form-fields">${children}</div>
    ${problem && html`<p class="error" role="alert">${problem}</p>`}
    <button class="button primary" aria-busy=${busy}>${action}</button>
  </form>`;
}

/** Makes an input handler from a setter of text. @param {(text: string) => void} set */
export const typed = (set) => (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
  set(event.currentTarget.value);
