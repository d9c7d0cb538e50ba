import { createHash, randomBytes } from "node:crypto";
import { Person } from "./holecard.js";
import { Screens } from "./screens.js";
import { inTime, post } from "./socket.js";

/** Six people at a no-limit cash table. Like the page, each adds a value to every deck and fetches every proof. */
export class HoldemTable {
  screens = new Screens();
  /** @type {Person[]} */
  players = [];

  /** @param {string} url */
  async open(url) {
    const room = await post(`${url}/api/rooms`, { game: "holdem", options: { turn_seconds: 600, chips: 100_000 } });
    for (let seat = 0; seat < 6; seat++) {
      const auth = { name: `Player ${seat + 1}`, ...(seat === 0 && { token: room.token }) };
      const player = new Person(room.code, auth, (event) => this.screens.show(seat, event, '"seq":'));
      this.players.push(await player.join(url));
      await player.command("sit", { seat });
    }
    // Paused, so that the host's `deal` starts each hand at the benchmark's own pace.
    await inTime(this.screens.reach(await this.#player(0).command("pause")), "sitting");
    // Tables start at different points of a hand, as real ones would be.
    for (let moves = Math.floor(Math.random() * 20); moves > 0; moves--) await this.move();
    return this;
  }

  /** Make the next move, and wait until all six have seen it. */
  async move() {
    const { table } = this.screens.read()[1];
    if (table.phase !== "playing") return this.#deal(table);
    const { to_call: toCall, min_raise: least } = table.legal;
    const roll = Math.random();
    const raises = roll < 0.15 && least > 0 && least < 200;
    const move = raises ? { move: "raise", to: least } : { move: toCall && roll > 0.6 ? "fold" : "stay" };
    await this.screens.reach(await this.#player(table.active).command("move", { turn: table.turn, ...move }));
    return "move";
  }

  /** @param {{number: number}} table */
  async #deal({ number }) {
    const deck = number + 1;
    const values = this.players.map(() => randomBytes(32));
    const everyone = (/** @type {string} */ type, /** @type {(value: Buffer) => object} */ fields) =>
      Promise.all(values.map((value, seat) => this.#player(seat).command(type, fields(value))));
    if (number) await everyone("proof", () => ({ number }));
    await everyone("commit", (value) => ({ deck, hash: createHash("sha256").update(value).digest("hex") }));
    await this.#player(0).command("deal");
    const changes = await everyone("reveal", (value) => ({ deck, value: value.toString("hex") }));
    await this.screens.reach(Math.max(...changes));
    return "deal";
  }

  /** @param {number} seat */
  #player(seat) {
    return /** @type {Person} */ (this.players[seat]);
  }
}
