// `node server.js PORT`: boardgame.io on loopback, keeping its matches in memory.

import { createRequire } from "node:module";
import { blackjack } from "./blackjack.js";

const require = createRequire(import.meta.url);

// Freezing each new state only guards against mistakes in the game.
require("immer").setAutoFreeze(false);
// Where these exist, Socket.IO's search for binary data, the top of the peer's profile, tests each object against both.
Reflect.deleteProperty(globalThis, "Blob");
Reflect.deleteProperty(globalThis, "File");

require("boardgame.io/server")
  .Server({ games: [blackjack], origins: [] })
  .run({ port: { port: Number(process.argv[2]), host: "127.0.0.1" } });
