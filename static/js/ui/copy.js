/** Copies a field's text, and says whether that worked. @param {HTMLInputElement} field @returns {Promise<boolean>} */
export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page on plain http, as on a home or school network, has no clipboard API.
    field.select();
    return document.execCommand("copy");
  }
}
