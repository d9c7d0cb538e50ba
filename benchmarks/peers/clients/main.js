// The benchmarks' clients. Each line of input is `[action, arguments]`, and is answered by one line of JSON.

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { BoardgameTable } from "./boardgame.js";
import { HoldemTable } from "./holdem.js";
import { HolecardTable, Person } from "./holecard.js";
import { liveRoom, tournament } from "./rooms.js";
import { inTime, Socket } from "./socket.js";

/** @type {(HolecardTable | HoldemTable | BoardgameTable)[]} */
const tables = [];
/** @type {Awaited<ReturnType<typeof tournament>>[]} */
const tournaments = [];
/** @type {Person[]} */
const spectators = [];
/** @type {string[]} */
const errors = [];
const passing = { rooms: 0, moves: 0, connections: 0, wanted: false, running: Promise.resolve() };

/** @param {number} count @param {() => Promise<unknown>} task Is run that often, 25 at a time. */
async function repeat(count, task) {
  let left = count;
  await Promise.all(
    Array.from({ length: 25 }, async () => {
      while (left-- > 0) await task();
    }),
  );
}

/** @param {typeof tables} some */
const bytesReceived = (some) =>
  some
    .flatMap((table) => (table instanceof HolecardTable ? table.players : []))
    .reduce((sum, { bytes }) => sum + bytes, 0);

/** @type {Record<string, (options: any) => Promise<object | undefined>>} */
const actions = {
  async seat({ url, count, peer, patches }) {
    await repeat(count, async () =>
      tables.push(await (peer ? new BoardgameTable().open(url) : new HolecardTable().open(url, patches))),
    );
  },

  async seatHoldem({ url, count }) {
    await repeat(count, async () => tables.push(await new HoldemTable().open(url)));
  },

  /** Every table plays for `seconds` or `rounds`, with a move every `pace` seconds or, without one, flat out. */
  async play({ seconds = Infinity, rounds = Infinity, pace = 0 }) {
    const start = performance.now();
    const end = start + seconds * 1000;
    /** @type {number[]} */
    const delays = [];
    let moves = 0;
    const bytesBefore = bytesReceived(tables);
    const playing = tables.map(async (table) => {
      let dealt = 0;
      for (let due = start + Math.random() * pace * 1000; dealt < rounds; due += pace * 1000) {
        if (Math.max(due, performance.now()) >= end) break;
        if (pace) await sleep(Math.max(0, due - performance.now()));
        const sent = performance.now();
        if ((await inTime(table.move(), "a move")) === "deal") dealt++;
        else moves++;
        delays.push(performance.now() - sent);
      }
    });
    await Promise.all(playing.map((table) => table.catch((error) => errors.push(error.message))));
    return { moves, delays, bytes: bytesReceived(tables) - bytesBefore };
  },

  async leave() {
    for (const table of tables) if (table instanceof HolecardTable) table.leave();
  },

  async comeBack({ url }) {
    for (const table of tables) if (table instanceof HolecardTable) await table.comeBack(url);
  },

  async tournament({ url, options, watchers, command }) {
    const started = await tournament(url, options);
    tournaments.push(started);
    await repeat(watchers, async () => spectators.push(await new Person(started.host.code, {}).join(url)));
    await started.host.command(command.type, command);
    return { code: started.host.code };
  },

  /** Spectators join a room: 25 at a time, or all at once. */
  async watch({ url, code, count, atOnce }) {
    const join = async () => spectators.push(await new Person(code, { patches: "nested" }).join(url));
    await (atOnce ? Promise.all(Array.from({ length: count }, join)) : repeat(count, join));
  },

  async stopWatching() {
    for (const { socket } of spectators.splice(0)) socket?.close(Math.random() < 0.5);
  },

  /** So many rooms a second are made, joined, played in and closed. */
  async passThrough({ url, seconds, rate }) {
    const visit = async () => {
      const table = await new HolecardTable().open(url, false, 2);
      for (const { socket } of table.players) socket?.expectEnd();
      await table.players[0]?.command("deal");
      await table.players[0]?.command("close");
      table.leave();
    };
    const visits = [];
    for (const start = performance.now(); visits.length < seconds * rate; ) {
      visits.push(visit().catch((error) => errors.push(error.message)));
      await sleep(Math.max(0, start + (1000 * visits.length) / rate - performance.now()));
    }
    await Promise.all(visits);
    return { rooms: visits.length };
  },

  async progress() {
    const states = spectators.reduce((sum, spectator) => sum + spectator.states, 0);
    return { states, tables: tournaments.map(({ table }) => ({ phase: table().phase, number: table().number })) };
  },

  /** Keep `rooms` rooms going, each replaced when it ends, and a short tournament now and then. */
  async beginRooms({ url, rooms }) {
    passing.wanted = true;
    const blackjack = async () => {
      const { moves, connections } = await liveRoom(url);
      passing.rooms++;
      passing.moves += moves;
      passing.connections += connections;
    };
    const poker = async () => {
      const { host } = await tournament(url, { agents: 6, chips: 100, games: 50 });
      await sleep(5000);
      await host.command("finish");
      await sleep(5000);
      host.socket?.close();
    };
    const places = [poker, ...Array(rooms).fill(blackjack)].map(async (visit) => {
      await sleep(Math.random() * 10_000);
      while (passing.wanted) {
        await visit().catch((/** @type {Error} */ error) => {
          errors.push(error.message);
          return sleep(1000);
        });
      }
    });
    passing.running = Promise.all(places).then(() => {});
  },

  async endRooms() {
    passing.wanted = false;
    await passing.running;
    return { rooms: passing.rooms, moves: passing.moves, connections: passing.connections };
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, options] = JSON.parse(line);
  const action = actions[name];
  if (!action) throw new Error(`no action ${name}`);
  const result = await action(options);
  errors.push(...Array(Socket.dropped).fill("dropped by the server"));
  Socket.dropped = 0;
  console.log(JSON.stringify({ ...result, errors: errors.splice(0) }));
}
process.exit();
