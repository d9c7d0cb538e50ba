const MOST_BYTES = 5 * 1024 * 1024;

/** Returns the new version's number. @param {import("./types.js").Routes} routes @param {string} name @param {Blob} file @returns {Promise<number>} */
export async function handIn(routes, name, file) {
  if (file.size > MOST_BYTES)
    throw new Error(`A file can have 5 MB, and this one has ${(file.size / 2 ** 20).toFixed(1)} MB.`);
  return (await routes.post(`submissions?name=${encodeURIComponent(name)}`, file)).version;
}
