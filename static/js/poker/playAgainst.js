import { createRoom } from "../room/createRoom.js";
import { usualName } from "../room/usualName.js";

const MOST_OPPONENTS = 9;
/** Five built-in agents with different styles. */
const USUAL_OPPONENTS = ["Rock", "Bluffer", "Accountant", "Chaser", "Bully"];

/**
 * Opens a table, takes the last free seat among these agents, and deals at once. Rejects with a `Refusal`.
 * @param {string[]} agents names from /api/agents @param {{variant?: string}} [options]
 */
export function playAgainst(agents = USUAL_OPPONENTS, options = {}) {
  const lineup = agents.slice(0, MOST_OPPONENTS);
  const table = { lineup, seats: lineup.length + 1, auto_start: true, hints: true, turn_seconds: 60 };
  return createRoom("holdem", { ...table, ...options }, usualName());
}
