import { getJson } from "../../net/api.js";

/** @typedef {{name: string, kind: "folder" | "built-in" | "baseline", description: string}} Agent */

/** @param {string} [key] The teacher's. @returns {Promise<{agents: Agent[], rejected: {file: string, reason: string}[]}>} */
export const agentList = (key) => getJson("/api/agents", key);
