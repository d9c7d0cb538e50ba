import { useEffect, useState } from "preact/hooks";
import { handIn } from "../../class/handIn.js";
import { CheckResult } from "../../class/student/Versions.js";
import { StatusBadges } from "../../class/wording.js";
import { routesOf } from "../../room/routes.js";
import { Field } from "../../ui/Fields.js";
import { Form, typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";

const POLL_MS = 1000;

/** @typedef {import("./membership.js").Membership} Membership */
/** @typedef {import("../write/useDrafts.js").Drafts} Drafts */

/** @param {{onLink: (link: string) => Promise<void>}} props */
function LinkForm({ onLink }) {
  const [text, setText] = useState("");
  return html`<${Form} action="Use this link" onSubmit=${() => onLink(text)}>
    <${Field} label="Your private link" hint="From your teacher." required autocomplete="off" value=${text} onInput=${typed(setText)} />
  <//>`;
}

/** @param {{member: Membership, drafts: Drafts}} props */
function Sending({ member: { code, token, title, name }, drafts }) {
  const routes = routesOf(code, () => token);
  const [sent, setSent] = useState(/** @type {{file: string, version: number} | null} */ (null));
  const [checked, setChecked] = useState(/** @type {import("../../class/types.js").Version | null} */ (null));
  const send = async () => {
    setSent(null);
    const version = await handIn(routes, drafts.name, new Blob([drafts.text()]));
    setChecked(null);
    setSent({ file: drafts.name, version });
  };
  useEffect(() => {
    if (!sent || (checked && checked.status !== "checking")) return;
    const look = async () => setChecked((await routes.get("submissions")).submissions[sent.version - 1]);
    const timer = setInterval(() => look().catch(() => {}), POLL_MS);
    return () => clearInterval(timer);
  }, [sent, checked?.status]);
  return html`<${Form} action="Hand in this draft as ${name}" onSubmit=${send}>
      <p>${drafts.name} goes to <a href="/r/${code}"><bdi>${title || `class ${code}`}</bdi></a>.</p>
    <//>
    <p role="status">${sent && html`Handed in ${sent.file} as version ${sent.version}. <${StatusBadges} ...${checked ?? { status: "checking" }} />`}</p>
    ${sent && checked && html`<${CheckResult} handIn=${checked} />`}`;
}

/** @param {{member: Membership | null, drafts: Drafts, onLink: (link: string) => Promise<void>}} props */
export function HandIn({ member, drafts, onLink }) {
  const form = html`<${LinkForm} onLink=${onLink} />`;
  if (!member?.student) return form;
  return html`<${Sending} member=${member} drafts=${drafts} /><details class="other-link"><summary>Use another link</summary>${form}</details>`;
}
