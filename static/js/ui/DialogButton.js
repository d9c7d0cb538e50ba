import { useState } from "preact/hooks";
import { html } from "./html.js";

/** @param {{class: string, dialog: (close: () => void) => import("preact").ComponentChild, children: import("preact").ComponentChildren}} props */
export function DialogButton({ dialog, children, ...button }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return html`<button type="button" onClick=${() => setOpen(true)} ...${button}>${children}</button>${open && dialog(close)}`;
}
