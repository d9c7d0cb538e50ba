import { useEffect, useState } from "preact/hooks";
import { handIn } from "../../class/handIn.js";
import { CheckResult } from "../../class/student/Versions.js";
import { StatusBadges } from "../../class/wording.js";
import { tabIdentity, visits } from "../../net/identity.js";
import { routesOf } from "../../room/routes.js";
import { Field } from "../../ui/Fields.js";
import { Form, typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";

const POLL_MS = 1000;

/** The class that the link names, or else the last one that this browser was in as a student. @param {string | null} named */
function knownClass(named) {
  const visit = visits().find(({ code, game, hosts }) => (named ? code === named : game === "class" && !hosts));
  const code = named ?? visit?.code;
  const token = code && (tabIdentity(code)?.token ?? visit?.token);
  return code && token ? { code, token, title: visit?.title } : null;
}

/** @param {string} text */
function readStudentLink(text) {
  const [, code, token] = /\/r\/(\w{6})\/?#token=([\w-]+)/.exec(text) ?? [];
  if (!code) throw new Error("That is not a student’s link. Paste the whole link that your teacher gave you.");
  return { code, token };
}

/** @param {{link: URLSearchParams, drafts: import("../write/useDrafts.js").Drafts}} props */
export function HandIn({ link, drafts }) {
  const [known, setKnown] = useState(() => knownClass(link.get("class")));
  const [text, setText] = useState("");
  const [sent, setSent] = useState(
    /** @type {{routes: import("../../room/types.js").Routes, version: number} | null} */ (null),
  );
  const [submission, setSubmission] = useState(/** @type {import("../../class/types.js").Version | null} */ (null));
  const send = async () => {
    const { code, token } = known ?? readStudentLink(text);
    const routes = routesOf(code, () => token);
    const version = await handIn(routes, drafts.name, new Blob([drafts.text()]));
    setSubmission(null);
    setSent({ routes, version });
  };
  useEffect(() => {
    if (!sent || (submission && submission.status !== "checking")) return;
    const look = async () => setSubmission((await sent.routes.get("submissions")).submissions[sent.version - 1]);
    const timer = setInterval(() => look().catch(() => {}), POLL_MS);
    return () => clearInterval(timer);
  }, [sent, submission?.status]);
  return html`<${Form} action="Hand in this draft" onSubmit=${send}>
      ${
        known
          ? html`<p class="row">
              <span>To <a href="/r/${known.code}"><bdi>${known.title || `class ${known.code}`}</bdi></a>.</span>
              <button type="button" class="button small quiet" onClick=${() => setKnown(null)}>Use another link</button>
            </p>`
          : html`<${Field} label="Your private link" hint="From your teacher." required autocomplete="off" value=${text} onInput=${typed(setText)} />`
      }
    <//>
    <p role="status">${sent && html`Handed in as version ${sent.version}. <${StatusBadges} ...${submission ?? { status: "checking" }} />`}</p>
    ${submission && html`<${CheckResult} submission=${submission} />`}`;
}
