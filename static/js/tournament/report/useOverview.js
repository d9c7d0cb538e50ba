import { useFetched } from "../../ui/useFetched.js";

/** What this visitor may download, and the agents to play against. @param {import("../types.js").Routes} routes */
export const useOverview = (routes) =>
  useFetched(() => /** @type {Promise<import("../types.js").Overview>} */ (routes.get("overview")), []);
