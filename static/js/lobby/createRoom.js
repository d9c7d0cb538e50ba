import { call } from "../net/api.js";
import { rememberVisit, setTabIdentity } from "../net/identity.js";

/**
 * Makes a room and goes there as its host. Rejects with a `Refusal`.
 * @param {string} game @param {object} options @param {string} [sitAs] the name under which to take a seat on arrival
 * @param {[string, object][]} [then] commands to send after that
 */
export async function createRoom(game, options, sitAs, then = []) {
  const { code, token } = await (await call("/api/rooms", null, { game, options })).json();
  rememberVisit({ code, token, game });
  /** @type {[string, object][]} */
  const sit = [
    ["rename", { name: sitAs }],
    ["sit", {}],
  ];
  setTabIdentity(code, { token, name: sitAs, commands: sitAs ? [...sit, ...then] : then });
  location.assign(`/r/${code}`);
  // Staying busy while the next page loads keeps a second click from making a second room.
  await new Promise((resume) => setTimeout(resume, 3000));
}
