import { Refusal } from "../net/api.js";
import { randomToken } from "../net/identity.js";

const MOST_BYTES = 5 * 1024 * 1024;
const MOST_SENDS = 3;
const PAUSE_MS = 1000;

/** Whether the server may have done what was asked, in spite of this error. @param {unknown} error */
export const inDoubt = (error) => !(error instanceof Refusal) || ["offline", "unavailable"].includes(error.code);

/** The version with this key, if there is one. It asks until the server answers. @param {import("./types.js").Routes} routes @param {string} key */
async function findVersion(routes, key) {
  for (;;) {
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    try {
      /** @type {import("./types.js").Version[]} */
      const versions = (await routes.get("submissions")).submissions;
      return versions.find((one) => one.key === key)?.version;
    } catch (error) {
      if (!inDoubt(error) && /** @type {Refusal} */ (error).code !== "rate_limited") throw error;
    }
  }
}

/**
 * Returns the new version's number. If the answer is lost, it calls `onDoubt` and finds out what happened.
 * @param {import("./types.js").Routes} routes @param {string} name @param {Blob} file @returns {Promise<number>}
 */
export async function handIn(routes, name, file, onDoubt = () => {}) {
  if (file.size > MOST_BYTES)
    throw new Error(`A file can have 5 MB, and this one has ${Math.ceil((10 * file.size) / 2 ** 20) / 10} MB.`);
  // The server makes one version for one key, so sending again is safe even while the first try is on its way.
  const key = randomToken();
  for (let sends = 1; ; sends++) {
    try {
      return (await routes.post(`submissions?${new URLSearchParams({ name, key })}`, file)).version;
    } catch (error) {
      if (sends === 1 && !inDoubt(error)) throw error;
      onDoubt();
      const version = await findVersion(routes, key);
      if (version) return version;
      if (sends === MOST_SENDS || !inDoubt(error)) throw error;
    }
  }
}
