import { amount, capital } from "../ui/format.js";

/** @type {Record<string, string>} */
export const ROUNDS = { preflop: "Pre-flop", flop: "Flop", turn: "Turn", river: "River" };

const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** A count of chips in at most six characters. @param {number} chips */
export const brief = (chips) => (Math.abs(chips) < 100_000 ? amount(chips) : COMPACT.format(chips).replace("-", "−"));

/** The forced bets, in a few words. @param {{small: number, big: number, ante: number}} blinds */
export function forcedBets({ small, big, ante }) {
  const parts = [big > 0 && `blinds ${brief(small)}/${brief(big)}`, ante > 0 && `ante ${brief(ante)}`];
  return capital(parts.filter(Boolean).join(", "));
}

/** "Flush, ace high" is "Flush". @param {string} hand */
export const briefHand = (hand) => hand.split(",")[0];

/** Only what is certain, or impossible, is shown as such. @param {number} share */
export function chance(share) {
  if (share > 0 && share < 0.01) return "<1%";
  if (share > 0.99 && share < 1) return ">99%";
  return `${Math.round(share * 100)}%`;
}

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat("en-GB").format(names);

/** @param {number} chips @param {number} start */
export const trend = (chips, start) => (chips > start ? "gain" : chips < start ? "loss" : "muted");
