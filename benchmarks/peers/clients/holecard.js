import { decide, Screens } from "./screens.js";
import { inTime, post, Socket } from "./socket.js";

/** One member of a Holecard room, who keeps their token between connections. */
export class Person {
  /** @type {Socket | undefined} */
  socket;
  states = 0;
  bytes = 0;

  /** @param {string} code @param {{name?: string, token?: string, patches?: false | "nested"}} auth @param {(event: string) => void} [onState] */
  constructor(code, auth, onState) {
    this.code = code;
    this.auth = auth;
    this.onState = onState;
  }

  /** @param {string} url */
  async join(url) {
    /** @type {Promise<void>} */
    const shown = new Promise((resolve, reject) => {
      this.socket = new Socket(`${url}?room=${this.code}`, { auth: this.auth }, (event) => {
        if (event.startsWith('["welcome"')) this.auth.token = JSON.parse(event)[1].token;
        if (!event.startsWith('["state"') && !event.startsWith('["patch"')) return;
        this.states++;
        this.bytes += event.length;
        this.onState?.(event);
        resolve();
      });
      this.socket.connected.catch(reject);
    });
    await inTime(shown, "joining");
    return this;
  }

  /** @param {string} type @param {object} fields @returns {Promise<number>} The change's `seq`. */
  async command(type, fields = {}) {
    if (!this.socket) throw new Error("not connected");
    const ack = await inTime(this.socket.ask("command", { type, ...fields }), type);
    if (!ack.ok) throw new Error(`${type}: ${ack.error.code}`);
    return ack.seq;
  }
}

export class HolecardTable {
  screens = new Screens();
  /** @type {Person[]} */
  players = [];
  code = "";

  /** @param {string} url */
  async open(url, patches = false, seats = 6) {
    const room = await post(`${url}/api/rooms`, { game: "blackjack", options: { turn_seconds: 600 } });
    this.code = room.code;
    for (let seat = 0; seat < seats; seat++) {
      /** @type {Person["auth"]} */
      const auth = {
        name: `Player ${seat + 1}`,
        patches: patches && "nested",
        ...(seat === 0 && { token: room.token }),
      };
      const player = new Person(room.code, auth, (event) => this.screens.show(seat, event, '"seq":'));
      this.players.push(await player.join(url));
      const seq = await player.command("sit", { seat });
      if (seat === 5) await inTime(this.screens.reach(seq), "sitting");
    }
    return this;
  }

  /** Make the next move, and wait until all six have seen it. */
  async move() {
    const { table } = this.screens.read()[1];
    const { seat, type } = decide(table.active, (active) => table.seats[active].hands[0].points);
    const player = /** @type {Person} */ (this.players[seat]);
    await this.screens.reach(await player.command(type, type === "deal" ? {} : { turn: table.turn }));
    return type;
  }

  leave() {
    for (const player of this.players) player.socket?.close();
  }

  /** @param {string} url */
  async comeBack(url) {
    for (const player of this.players) await player.join(url);
  }
}
