/** A place at a table of up to ten. @param {number} rank */
export const ordinal = (rank) => `${rank}${["", "st", "nd", "rd"][rank] ?? "th"}`;
