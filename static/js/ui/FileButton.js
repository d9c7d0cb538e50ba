import { classes, html } from "./html.js";

/**
 * A button that asks for one file.
 * @param {{accept: string, class?: string, onFile: (file: File) => void, children: import("preact").ComponentChildren}} props
 */
export function FileButton({ accept, class: extra, onFile, children }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const chosen = ({ currentTarget: input }) => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again, after a change to it, would do nothing.
    input.value = "";
    if (file) onFile(file);
  };
  return html`<label class=${classes("button file-button", extra)}>
    ${children}<input type="file" accept=${accept} onChange=${chosen} />
  </label>`;
}
