const PATIENCE_MS = 60_000;

/** An error from the server, or the lack of an answer, with a message that is fit to show. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

const UNREACHABLE = { code: "offline", message: "The server cannot be reached. Check your connection and try again." };

/** @param {string} url @param {string | null} [token] @param {object} [body] sent as JSON, by POST */
export async function call(url, token, body) {
  const reply = await fetch(url, {
    method: body ? "POST" : "GET",
    headers: {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  if (reply?.ok) return reply;
  const problem = await reply?.json().catch(() => null);
  throw new Refusal(problem?.error ?? UNREACHABLE);
}

/** @param {string} url @param {string | null} [token] @returns {Promise<any>} */
export const getJson = async (url, token) => (await call(url, token)).json();

/** Hands a file to the browser's downloads. @param {Blob} contents @param {string} name */
export function saveFile(contents, name) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
}
