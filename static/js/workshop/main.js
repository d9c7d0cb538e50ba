import { getJson } from "../net/api.js";
import { html } from "../ui/html.js";
import { Pending } from "../ui/Pending.js";
import { show } from "../ui/page.js";
import { useFetched } from "../ui/useFetched.js";
import { Workshop } from "./Workshop.js";
import "../../css/workshop.css";

function Page() {
  const fetched = useFetched(() => getJson("/api/workshop"), []);
  return fetched.reply ? html`<${Workshop} setup=${fetched.reply} />` : html`<main><${Pending} ...${fetched} /></main>`;
}

show(html`<${Page} />`);
