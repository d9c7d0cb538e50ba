import { useState } from "preact/hooks";
import { html } from "../ui/html.js";
import { useBackToClose } from "../ui/useBackToClose.js";

/** @param {{class: string, dialog: (close: () => void) => import("preact").ComponentChild, children: import("preact").ComponentChildren}} props */
export function DialogButton({ dialog, children, ...button }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  useBackToClose(open, close);
  return html`<button onClick=${() => setOpen(true)} ...${button}>${children}</button>${open && dialog(close)}`;
}
