import { useState } from "preact/hooks";
import { html } from "../ui/html.js";

/** @param {{class: string, dialog: (close: () => void) => import("preact").ComponentChild, children: import("preact").ComponentChildren}} props */
export function DialogButton({ dialog, children, ...button }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return html`<button onClick=${() => setOpen(true)} ...${button}>${children}</button>${open && dialog(close)}`;
}
