// The benchmarks' clients. Each line of input is `[action, arguments]`, and is answered by one line of JSON.

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { BoardgameTable } from "./boardgame.js";
import { evening, tournament } from "./evening.js";
import { HoldemTable } from "./holdem.js";
import { HolecardTable, Person } from "./holecard.js";
import { inTime, Socket } from "./socket.js";

/** @type {(HolecardTable | HoldemTable | BoardgameTable)[]} */
const tables = [];
/** @type {Awaited<ReturnType<typeof tournament>>[]} */
const tournaments = [];
/** @type {Person[]} */
const spectators = [];
/** @type {string[]} */
const errors = [];
const evenings = { rooms: 0, moves: 0, connections: 0, wanted: false, running: Promise.resolve() };

/** @param {number} count @param {() => Promise<unknown>} task Is run that often, 25 at a time. */
async function repeat(count, task) {
  let left = count;
  await Promise.all(
    Array.from({ length: 25 }, async () => {
      while (left-- > 0) await task();
    }),
  );
}

/** @type {Record<string, (options: any) => Promise<object | undefined>>} */
const actions = {
  async seat({ url, count, peer }) {
    await repeat(count, async () => tables.push(await new (peer ? BoardgameTable : HolecardTable)().open(url)));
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
    return { moves, delays };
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
  },

  async progress() {
    const states = spectators.reduce((sum, spectator) => sum + spectator.states, 0);
    return { states, tables: tournaments.map(({ table }) => ({ phase: table().phase, number: table().number })) };
  },

  /** Keep `rooms` rooms going, each replaced when it ends, and a short tournament now and then. */
  async beginEvenings({ url, rooms }) {
    evenings.wanted = true;
    const blackjack = async () => {
      const { moves, connections } = await evening(url);
      evenings.rooms++;
      evenings.moves += moves;
      evenings.connections += connections;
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
      while (evenings.wanted) {
        await visit().catch((/** @type {Error} */ error) => {
          errors.push(error.message);
          return sleep(1000);
        });
      }
    });
    evenings.running = Promise.all(places).then(() => {});
  },

  async endEvenings() {
    evenings.wanted = false;
    await evenings.running;
    return { rooms: evenings.rooms, moves: evenings.moves, connections: evenings.connections };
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
