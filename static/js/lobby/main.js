import { html } from "../ui/html.js";
import { boot, show } from "../ui/page.js";
import { Limited } from "./Limited.js";
import { Lobby } from "./Lobby.js";
import { Missing } from "./Missing.js";
import "../../css/lobby.css";

show(html`<${{ missing: Missing, limited: Limited }[boot.page] ?? Lobby} />`);
