import { useState } from "preact/hooks";
import { saveFile } from "../../net/api.js";
import { Confirm } from "../../ui/Confirm.js";
import { Dialog } from "../../ui/Dialog.js";
import { FileButton } from "../../ui/FileButton.js";
import { typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { readAgentFile } from "./storedDrafts.js";

/** @param {{drafts: import("./useDrafts.js").Drafts, agents: import("../types.js").BuiltIn[], starter: string}} props */
export function DraftBar({ drafts, agents, starter }) {
  const [choosing, setChoosing] = useState(false);
  const [problem, setProblem] = useState("");
  const close = () => setChoosing(false);
  /** @param {File} file */
  const openFile = async (file) => {
    setProblem("");
    await readAgentFile(file).then(
      ([name, text]) => drafts.add(name, text),
      (error) => setProblem(error.message),
    );
  };
  /** @param {import("../types.js").BuiltIn} agent */
  const example = ({ name, description, source }) => {
    const open = () => {
      drafts.add(`my_${name.toLowerCase()}.py`, source);
      close();
    };
    return html`<button onClick=${open}><${Icon} name="plus" /><span>${name} <small class="block">${description}</small></span></button>`;
  };
  const first = { name: "Starter", description: "A first agent for the game that is chosen.", source: starter };
  return html`<div class="row draft-bar">
      <select class="small" aria-label="Draft" value=${drafts.name} onChange=${typed(drafts.open)}>${drafts.names.map((name) => html`<option>${name}</option>`)}</select>
      <button class="button small" onClick=${() => setChoosing(true)}>Examples</button>
      <${FileButton} class="small" accept=".py" onFile=${openFile}>Open a file<//>
      <button class="button small" onClick=${() => saveFile(new Blob([drafts.text()], { type: "text/x-python" }), drafts.name)}>Download</button>
      ${
        drafts.names.length > 1 &&
        html`<${Confirm} class="button small" action="Delete" question="Delete ${drafts.name}?" consequence="This browser has the only copy, unless you downloaded it." onConfirm=${drafts.remove} />`
      }
    </div>
    ${problem && html`<p class="error" role="alert">${problem}</p>`}
    ${drafts.notice && html`<p class="error" role="alert">${drafts.notice}</p>`}
    ${
      choosing &&
      html`<${Dialog} title="Open an example" onClose=${close}>
        <p class="muted">It opens as a new draft. Your other drafts stay.</p>
        <div class="agent-picker">${[first, ...agents].map(example)}</div>
      <//>`
    }`;
}
