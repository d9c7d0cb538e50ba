import { useState } from "preact/hooks";
import { getJson } from "../net/api.js";
import { html } from "../ui/html.js";
import { Pending } from "../ui/Pending.js";
import { show } from "../ui/page.js";
import { useFetched } from "../ui/useFetched.js";
import { findMembership } from "./join/membership.js";
import { usePythons } from "./python/usePythons.js";
import { Workshop } from "./Workshop.js";
import "../../css/workshop.css";

/** What a link to this page asks for: a seat, or a class. Its secrets are taken out of the address bar. */
const link = new URLSearchParams(location.hash.slice(1));
if (location.hash) history.replaceState(history.state, "", location.pathname);

/** Another student gets a workshop of their own, on the same Pythons. @param {{setup: import("./types.js").Setup, found: import("./join/membership.js").Membership | null}} props */
function Loaded({ setup, found }) {
  const pythons = usePythons(setup);
  const [member, setMember] = useState(found);
  const pasted = member !== found;
  const usual = member?.task ? "Task" : pasted ? "Join in" : "Results";
  const firstTab = link.has("invitation") ? "Join in" : usual;
  return html`<${Workshop}
    key=${member?.token} setup=${setup} pythons=${pythons} link=${link} member=${member} onMember=${setMember}
    fromClass=${pasted || link.has("class")} firstTab=${firstTab}
  />`;
}

function Page() {
  const fetched = useFetched(() => Promise.all([getJson("/api/workshop"), findMembership(link)]), []);
  if (!fetched.reply) return html`<main><${Pending} ...${fetched} /></main>`;
  return html`<${Loaded} setup=${fetched.reply[0]} found=${fetched.reply[1]} />`;
}

show(html`<${Page} />`);
