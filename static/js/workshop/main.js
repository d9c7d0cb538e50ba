import { getJson } from "../net/api.js";
import { Pending } from "../poker/Pending.js";
import { useFetched } from "../poker/useFetched.js";
import { html } from "../ui/html.js";
import { show } from "../ui/page.js";
import { Workshop } from "./Workshop.js";
import "../../css/workshop.css";

function Page() {
  const fetched = useFetched(() => getJson("/api/workshop"), []);
  return fetched.reply ? html`<${Workshop} setup=${fetched.reply} />` : html`<main><${Pending} ...${fetched} /></main>`;
}

show(html`<${Page} />`);
