import { call } from "../net/api.js";
import { noteVisit, setTabIdentity } from "../net/identity.js";

/**
 * Makes a room and goes there as its host. Rejects with a `Refusal`.
 * @param {string} game @param {object} options @param {string} [sitAs] the name under which to take a seat on arrival
 */
export async function createRoom(game, options, sitAs) {
  const { code, token } = await (await call("/api/rooms", null, { game, options })).json();
  noteVisit({ code, token, game });
  setTabIdentity(code, { token, name: sitAs, sit: Boolean(sitAs) });
  location.assign(`/r/${code}`);
  // Staying busy while the next page loads keeps a second click from making a second room.
  await new Promise((resume) => setTimeout(resume, 3000));
}
