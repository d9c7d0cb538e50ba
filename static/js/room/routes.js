import { call, getJson, saveFile } from "../net/api.js";
import { toast } from "../ui/toast.js";

/** @param {string} code @param {() => import("../net/api.js").Credential} credential @returns {import("./types.js").Routes} */
export function routesOf(code, credential) {
  const base = `/api/rooms/${code}/`;
  return {
    code,
    get: (path) => getJson(base + path, credential()),
    post: async (path, body = {}) => (await call(base + path, credential(), body)).json(),
    async download(path, fileName) {
      try {
        saveFile(await (await call(base + path, credential())).blob(), fileName);
      } catch (error) {
        toast(/** @type {Error} */ (error).message);
      }
    },
  };
}
