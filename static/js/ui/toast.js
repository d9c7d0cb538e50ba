/** Nothing outside a modal dialog can be seen over it, or heard. */
export const topLayer = () => [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.querySelector("main");

/** Shows a short message, in place of the one before. @param {string} text @param {{urgent?: boolean}} [options] */
export function toast(text, { urgent = true } = {}) {
  document.querySelector(".toast")?.remove();
  const message = Object.assign(document.createElement("p"), { className: "banner toast", textContent: text });
  if (urgent) message.setAttribute("role", "alert");
  else message.setAttribute("aria-live", "polite");
  topLayer()?.append(message);
  setTimeout(() => message.remove(), 3000 + 40 * text.length);
}

/** @param {Error} error */
export const complain = (error) => toast(error.message);
