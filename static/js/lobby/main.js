import { html } from "../ui/html.js";
import { boot, show } from "../ui/page.js";
import { Lobby } from "./Lobby.js";
import { Missing } from "./Missing.js";
import "../../css/lobby.css";

show(html`<${boot.page === "missing" ? Missing : Lobby} />`);
