/** @param {number} value */
export const amount = (value) => value.toLocaleString("en", { maximumFractionDigits: 1 }).replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + amount(value || 0);

/** @param {number} share from 0 to 1 */
export const percent = (share, digits = 0) => `${(share * 100).toFixed(digits).replace("-", "−")}%`;

/** @param {number} count @param {string} one */
export const plural = (count, one, many = `${one}s`) => `${amount(count)} ${count === 1 ? one : many}`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A place at a table of up to ten. @param {number} rank */
export const ordinal = (rank) => `${rank}${["", "st", "nd", "rd"][rank] ?? "th"}`;

/** Keeps a right-to-left name from reordering the words around it. @param {string} name */
export const isolated = (name) => `\u2068${name}\u2069`;
