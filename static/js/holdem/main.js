import { mountRoom } from "../room/mount.js";
import { boot } from "../ui/page.js";
import { holdemGame } from "./game.js";

mountRoom(holdemGame(boot.code ?? ""));
