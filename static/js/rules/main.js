import { html } from "../ui/html.js";
import { show } from "../ui/page.js";
import { RulesPage } from "./RulesPage.js";
import "../../css/rules.css";

show(html`<${RulesPage} />`);
