import "../../css/poker/form.css";
import { useState } from "preact/hooks";
import { Form } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { FIRST_DRAFT, optionsOf } from "./setup/draft.js";
import { TournamentFields } from "./setup/TournamentFields.js";

/** The lobby's form. @param {{create: (options: object) => Promise<void>, children: import("preact").ComponentChildren}} props */
export function TournamentForm({ create, children }) {
  const [draft, setDraft] = useState(FIRST_DRAFT);
  return html`<${Form} action="Create the tournament" onSubmit=${() => create(optionsOf(draft))}>
    <${TournamentFields} draft=${draft} onChange=${setDraft} />
    ${children}
  <//>`;
}
