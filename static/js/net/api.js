const TIMEOUT_MS = 60_000;
const UPLOAD_MS = 600_000;

/** An error from the server, or the lack of an answer, with a message that is fit to show. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

const UNREACHABLE = { code: "offline", message: "The server cannot be reached. Check your connection and try again." };

/** @typedef {string | {password: string} | null} Credential A member's token, or the room's password. */

/** @param {string | {password: string}} credential */
function authorization(credential) {
  if (typeof credential === "string") return `Bearer ${credential}`;
  return `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(`:${credential.password}`)))}`;
}

/** @param {string} url @param {Credential} [credential] @param {object} [body] for POST: a file, or a value for JSON */
export async function call(url, credential, body) {
  const isFile = body instanceof Blob;
  const reply = await fetch(url, {
    method: body ? "POST" : "GET",
    headers: {
      ...(credential && { Authorization: authorization(credential) }),
      ...(body && { "Content-Type": isFile ? "application/octet-stream" : "application/json" }),
    },
    body: isFile ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout(isFile ? UPLOAD_MS : TIMEOUT_MS),
  }).catch(() => null);
  if (reply?.ok) return reply;
  const problem = await reply?.json().catch(() => null);
  throw new Refusal(problem?.error ?? UNREACHABLE);
}

/** @param {string} url @param {Credential} [credential] @returns {Promise<any>} */
export const getJson = async (url, credential) => (await call(url, credential)).json();

/** Hands a file to the browser's downloads. @param {Blob} contents @param {string} name */
export function saveFile(contents, name) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIMEOUT_MS);
}
