import { mountRoom } from "../room/mount.js";
import { boot } from "../ui/page.js";
import { holdemKind } from "./kind.js";

mountRoom(holdemKind(boot.code ?? ""));
