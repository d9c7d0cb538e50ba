import { setTimeout as sleep } from "node:timers/promises";
import { HolecardTable, Person } from "./holecard.js";
import { inTime, post } from "./socket.js";

/** One room's whole life: people arrive, play, chat, lose their network and return, and close it or drift away.
 * @param {string} url @returns {Promise<{moves: number, connections: number}>} */
export async function liveRoom(url) {
  const table = await new HolecardTable().open(url);
  const host = /** @type {Person} */ (table.players[0]);
  /** @type {Person[]} */
  const spectators = [];
  const counts = { moves: 0, connections: 6 };
  try {
    for (; counts.moves < 100; counts.moves++) {
      await inTime(table.move(), "a move");
      const luck = Math.random();
      if (luck < 0.05) {
        const player = /** @type {Person} */ (table.players[1 + Math.floor(Math.random() * 5)]);
        player.socket?.close(true);
        await player.join(url);
        counts.connections++;
      } else if (luck < 0.15) {
        const spectator = await new Person(table.code, { name: "Guest" }).join(url);
        spectators.push(spectator);
        await spectator.command("chat", { text: `Move ${counts.moves}, and still here.` });
        counts.connections++;
      } else if (luck < 0.22) {
        spectators.shift()?.socket?.close(luck < 0.18);
      }
      await sleep(100);
    }
    await (await fetch(`${url}/api/rooms/${table.code}/history`)).arrayBuffer();
    for (const person of [...table.players, ...spectators]) person.socket?.expectEnd();
    if (Math.random() < 0.5) await host.command("close");
    return counts;
  } finally {
    for (const person of [...table.players, ...spectators]) person.socket?.close(Math.random() < 0.5);
  }
}

/** Open a tournament of built-in agents and start it.
 * @param {string} url @param {object} options */
export async function tournament(url, options) {
  const room = await post(`${url}/api/rooms`, { game: "poker", options });
  let latest = "";
  const host = new Person(room.code, { name: "Host", token: room.token }, (event) => {
    latest = event;
  });
  await host.join(url);
  await host.command("start");
  return { host, table: () => JSON.parse(latest)[1].table };
}
