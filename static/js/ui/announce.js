const KEPT = 20;

/** Has a screen reader say this. Each text is a line of its own, so none cuts another short. @param {string} text */
export function announce(text) {
  const region = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (region.childElementCount > KEPT) region.firstElementChild?.remove();
}
