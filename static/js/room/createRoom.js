import { call } from "../net/api.js";
import { rememberVisit, setTabIdentity } from "../net/identity.js";

/**
 * Makes a room and goes there as its host. Rejects with a `Refusal`.
 * @param {string} game @param {object} options @param {string} [sitAs] the name under which to take a seat on arrival
 * @param {[string, object][]} [then] commands to send after that
 */
export async function createRoom(game, options, sitAs, then = []) {
  /** @type {[string, object][]} */
  const sit = [
    ["rename", { name: sitAs }],
    ["sit", {}],
  ];
  const room = await (await call("/api/rooms", null, { game, options })).json();
  await enterAsHost(game, room, sitAs ? [...sit, ...then] : then, sitAs);
}

/**
 * Goes to a room that has just been made.
 * @param {string} game @param {{code: string, token: string}} room @param {[string, object][]} [commands] to send on arrival
 * @param {string} [name]
 */
export async function enterAsHost(game, { code, token }, commands = [], name = undefined) {
  rememberVisit({ code, token, game });
  setTabIdentity(code, { token, name, commands });
  location.assign(`/r/${code}`);
  // Staying busy while the next page loads keeps a second click from making a second room.
  await new Promise((resume) => setTimeout(resume, 3000));
}
