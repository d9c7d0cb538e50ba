import { call, getJson, saveFile } from "../net/api.js";
import { toast } from "../ui/toast.js";

/** @param {string} code @param {() => string | null} token @returns {import("./types.js").Routes} */
export function routesOf(code, token) {
  const base = `/api/rooms/${code}/`;
  return {
    code,
    get: (path) => getJson(base + path, token()),
    async download(path, fileName) {
      try {
        saveFile(await (await call(base + path, token())).blob(), fileName);
      } catch (error) {
        toast(/** @type {Error} */ (error).message);
      }
    },
  };
}
