import { decide, Screens } from "./screens.js";
import { inTime, post, Socket } from "./socket.js";

export class BoardgameTable {
  screens = new Screens();
  /** @type {{socket: Socket, credentials: string}[]} */
  players = [];
  match = "";

  /** @param {string} url */
  async open(url) {
    const lobby = `${url}/games/blackjack`;
    this.match = (await post(`${lobby}/create`, { numPlayers: 6 })).matchID;
    for (let seat = 0; seat < 6; seat++) {
      const joining = { playerID: `${seat}`, playerName: `Player ${seat + 1}` };
      const credentials = (await post(`${lobby}/${this.match}/join`, joining)).playerCredentials;
      const socket = new Socket(url, { namespace: "blackjack" }, (event) => {
        if (!event.startsWith('["matchData"')) this.screens.show(seat, event, '"_stateID":');
      });
      await inTime(socket.connected, "joining");
      socket.emit("sync", this.match, `${seat}`, credentials, 6);
      this.players.push({ socket, credentials });
    }
    await inTime(this.screens.reach(0), "sitting");
    return this;
  }

  /** Make the next move, and wait until all six have seen it. */
  async move() {
    const [event, , payload] = this.screens.read();
    const { G, _stateID } = event === "sync" ? payload.state : payload;
    const { seat, type } = decide(G.active, (active) => G.seats[active].points);
    const { socket, credentials } = /** @type {{socket: Socket, credentials: string}} */ (this.players[seat]);
    const action = { type: "MAKE_MOVE", payload: { type, args: [], playerID: `${seat}`, credentials } };
    socket.emit("update", action, _stateID, this.match, `${seat}`);
    await this.screens.reach(_stateID + 1);
    return type;
  }
}
