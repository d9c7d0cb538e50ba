import { createRoom } from "../room/createRoom.js";
import { usualName } from "../room/usualName.js";

/** Five built-in agents with different styles. */
const USUAL_OPPONENTS = ["Rock", "Bluffer", "Accountant", "Chaser", "Bully"];

/**
 * Opens a table, takes the last free seat among these agents, and deals at once. Rejects with a `Refusal`.
 * @param {string[]} lineup names from /api/agents @param {{variant?: import("./variant/types.js").VariantOption}} [options]
 */
export function playAgainst(lineup = USUAL_OPPONENTS, options = {}) {
  const table = { lineup, seats: lineup.length + 1, auto_start: true, hints: true, turn_seconds: 60 };
  return createRoom("holdem", { ...table, ...options }, usualName());
}
