// The amounts that a raise can be set to. Each is the player's total for the round, and is always legal.

/** @typedef {import("../types.js").Legal} Legal */

const SLIDER_STEPS = 40;

/** @param {number} chips @param {Legal} legal */
export const nearestLegal = (chips, { min_raise, max_raise }) =>
  Math.max(min_raise, Math.min(max_raise, Math.round(chips)));

/** A share of the pot is measured after the call. @param {Legal} legal @param {number} pot @param {import("../types.js").Seat} seat */
export function presets(legal, pot, { bet, chips }) {
  /** @param {number} share */
  const ofPot = (share) => nearestLegal(bet + legal.to_call + share * (pot + legal.to_call), legal);
  const least = { text: "Min", name: "Min", to: legal.min_raise };
  const shares = [
    { text: "½", name: "Half pot", to: ofPot(1 / 2) },
    { text: "¾", name: "Three quarters of the pot", to: ofPot(3 / 4) },
  ];
  const potLimited = legal.max_raise < bet + chips;
  const whole = { text: "Pot", name: "Pot", to: potLimited ? legal.max_raise : ofPot(1) };
  return potLimited
    ? [least, { text: "⅓", name: "A third of the pot", to: ofPot(1 / 3) }, ...shares, whole]
    : [least, ...shares, whole, { text: "Max", name: "Max, all in", to: legal.max_raise }];
}

/** The slider's stops. They grow by a factor, so that small raises are as easy to set as large ones. @param {Legal} legal @param {number} unit */
export function sliderStops(legal, unit) {
  const { min_raise, max_raise } = legal;
  const between = Array.from({ length: SLIDER_STEPS }, (_, step) => {
    const chips = min_raise * (max_raise / min_raise) ** (step / SLIDER_STEPS);
    const round = Math.max(unit, 10 ** Math.floor(Math.log10(chips / 2) - 1));
    return nearestLegal(Math.round(chips / round) * round, legal);
  });
  return [...new Set([min_raise, ...between, max_raise])].sort((a, b) => a - b);
}

/** A whole number as people type it, with or without marks between the thousands; else NaN. @param {string} text */
export function typedAmount(text) {
  const plain = text.normalize("NFKC").trim();
  return /^(\d+|\d{1,3}([,.' ]\d{3})+)$/.test(plain) ? Number(plain.replace(/\D/g, "")) : NaN;
}
