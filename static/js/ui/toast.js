/** Shows a short message, in place of the one before. @param {string} text */
export function toast(text) {
  document.querySelector(".toast")?.remove();
  const note = Object.assign(document.createElement("p"), { className: "toast", role: "alert", textContent: text });
  // Nothing outside a modal dialog can be seen over it, or heard.
  const above = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.querySelector("main");
  above?.append(note);
  setTimeout(() => note.remove(), 3000 + 40 * text.length);
}
