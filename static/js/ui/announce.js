import { topLayer } from "./toast.js";

const KEPT = 20;

/**
 * Has a screen reader say this. Each text is a line of its own, so none cuts another short.
 * @param {string} text @param {{overDialog?: boolean}} [options] A modal dialog silences the rest of the page.
 */
export function announce(text, { overDialog = false } = {}) {
  const regions = [document.getElementById("announcer")];
  if (overDialog) regions.push(topLayer()?.querySelector("dialog:modal > .dialog-announcer") ?? null);
  for (const region of regions) {
    region?.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (region && region.childElementCount > KEPT) region.firstElementChild?.remove();
  }
}
