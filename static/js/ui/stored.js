// A browser may refuse storage altogether, and the page must still play.

/** @typedef {"localStorage" | "sessionStorage"} StorageArea */

/** @param {string} key @param {StorageArea} place */
export function recall(key, place = "localStorage") {
  try {
    return window[place].getItem(`holecard.${key}`);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text null forgets @param {StorageArea} place */
export function remember(key, text, place = "localStorage") {
  try {
    if (text === null) window[place].removeItem(`holecard.${key}`);
    else window[place].setItem(`holecard.${key}`, text);
  } catch {}
}

/** @template T @param {string} key @param {T} otherwise @param {StorageArea} [place] @returns {T} */
export function recallJson(key, otherwise, place) {
  try {
    return JSON.parse(recall(key, place) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** The keys in localStorage that start so. @param {string} prefix */
export function keysUnder(prefix) {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(`holecard.${prefix}`) ? key.slice("holecard.".length) : [],
    );
  } catch {
    return [];
  }
}
