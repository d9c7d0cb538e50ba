import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes, html } from "./html.js";
import { IconButton } from "./Icon.js";
import { topLayer } from "./toast.js";
import { useBackToClose } from "./useBackToClose.js";

/**
 * A modal dialog that is open for as long as it is drawn. The browser's Back closes it.
 * @param {{title: string, onClose: () => void, wide?: boolean, class?: string,
 *   children: import("preact").ComponentChildren}} props
 */
export function Dialog({ title, onClose, wide, class: extra, children }) {
  const element = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const heading = useId();
  useBackToClose(onClose);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing, unlike removing, hands the focus back to whatever opened it.
    return () => {
      dialog?.close();
      const message = dialog?.querySelector(".toast");
      if (message) topLayer()?.append(message);
    };
  }, []);
  /** @param {MouseEvent} event */
  const closeOnBackdrop = (event) => {
    if (event.target !== element.current) return;
    event.preventDefault();
    onClose();
  };
  return html`<dialog
    ref=${element} class=${classes("dialog", wide && "wide", extra)} aria-labelledby=${heading}
    onCancel=${onClose} onMouseDown=${closeOnBackdrop}
  >
    <div class="spread dialog-head">
      <h2 id=${heading}>${title}</h2>
      <${IconButton} icon="close" label="Close" onClick=${onClose} />
    </div>
    <div class="column dialog-body" tabindex="0">${children}</div>
    <div class="dialog-announcer visually-hidden" aria-live="polite" />
  </dialog>`;
}
