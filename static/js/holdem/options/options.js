import { brief } from "../../poker/wording.js";

/** The server's defaults. @type {import("../types.js").Options} */
export const DEFAULTS = {
  variant: "no-limit",
  format: "cash",
  seats: 6,
  chips: 200,
  small_blind: 1,
  big_blind: 2,
  ante: 0,
  double_every: 0,
  turn_seconds: 30,
  bank_seconds: 30,
  decision_seconds: 5,
  speed: 1,
  hints: false,
};

/** The rules in force, in a few words. @param {import("../types.js").Table} table */
export function stakes({ blinds, options }) {
  const game = blinds
    ? `Blinds ${brief(blinds.small)}/${brief(blinds.big)}${blinds.ante ? `, ante ${brief(blinds.ante)}` : ""}`
    : "One-chip";
  return `${game} · ${options.format === "cash" ? "Cash" : "Tournament"}`;
}
