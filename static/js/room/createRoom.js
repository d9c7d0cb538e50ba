import { call } from "../net/api.js";
import { rememberVisit, setTabIdentity } from "../net/identity.js";
import { teacherKey } from "../net/teacherKey.js";

/** @param {string} name @param {number} [seat] @returns {[string, object][]} */
export const sitCommands = (name, seat) => [
  ["rename", { name }],
  ["sit", { seat }],
];

/**
 * Makes a room and goes there as its host. Rejects with a `Refusal`.
 * @param {string} kind @param {object} options @param {string} [sitAs] the name under which to take a seat on arrival
 */
export async function createRoom(kind, options, sitAs) {
  const room = await (await call("/api/rooms", teacherKey(), { game: kind, options })).json();
  await enterAsHost(kind, room, sitAs ? sitCommands(sitAs) : [], sitAs);
}

/**
 * Goes to a room that has just been made.
 * @param {string} kind @param {{code: string, token: string}} room @param {[string, object][]} [commands] to send on arrival
 * @param {string} [name]
 */
export async function enterAsHost(kind, { code, token }, commands = [], name = undefined) {
  rememberVisit({ code, token, game: kind });
  setTabIdentity(code, { token, name, commands });
  location.assign(`/r/${code}`);
  // Staying busy while the next page loads keeps a second click from making a second room.
  await new Promise((resume) => setTimeout(resume, 3000));
}
