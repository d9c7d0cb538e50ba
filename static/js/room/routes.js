import { call, getJson, saveFile } from "../net/api.js";
import { complain } from "../ui/toast.js";

/** @param {string} code @param {() => import("../net/api.js").Credential} credential @returns {import("./types.js").Routes} */
export function routesOf(code, credential) {
  const base = `/api/rooms/${code}/`;
  return {
    code,
    get: (path) => getJson(base + path, credential()),
    post: async (path, body = {}) => (await call(base + path, credential(), body)).json(),
    download: (path, fileName) =>
      call(base + path, credential())
        .then(async (reply) => saveFile(await reply.blob(), fileName))
        .catch(complain),
  };
}
