import { useState } from "preact/hooks";
import { saveFile } from "../../net/api.js";
import { Confirm } from "../../room/Confirm.js";
import { Dialog } from "../../ui/Dialog.js";
import { FileButton } from "../../ui/FileButton.js";
import { typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { useBackToClose } from "../../ui/useBackToClose.js";

const MOST_BYTES = 300_000;

/** @param {File} file */
async function readAgent(file) {
  if (!/\.py$/i.test(file.name)) throw new Error(`${file.name} is not a Python file. Its name must end in .py.`);
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large. The workshop opens files of up to 300 KB.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new Error(`${file.name} is not in UTF-8. Save it with that encoding, and open it again.`);
  }
}

/** @param {{drafts: import("./useDrafts.js").Drafts, setup: import("../types.js").Setup}} props */
export function DraftBar({ drafts, setup }) {
  const [choosing, setChoosing] = useState(false);
  const [problem, setProblem] = useState("");
  const close = () => setChoosing(false);
  useBackToClose(choosing, close);
  /** @param {File} file */
  const openFile = async (file) => {
    setProblem("");
    await readAgent(file).then(
      (text) => drafts.add(file.name.replace(/\.py$/i, ".py"), text),
      (error) => setProblem(error.message),
    );
  };
  /** @param {import("../types.js").BuiltIn} agent */
  const example = ({ name, description, source }) => {
    const open = () => {
      drafts.add(`my_${name.toLowerCase()}.py`, source);
      close();
    };
    return html`<button onClick=${open}><${Icon} name="plus" /><span>${name} <small>${description}</small></span></button>`;
  };
  const starter = { name: "Starter", description: "The agent that the workshop opens with.", source: setup.starter };
  return html`<div class="row draft-bar">
      <select aria-label="Draft" value=${drafts.name} onChange=${typed(drafts.open)}>${drafts.names.map((name) => html`<option>${name}</option>`)}</select>
      <button class="button small" onClick=${() => setChoosing(true)}>Examples</button>
      <${FileButton} class="small" accept=".py" onFile=${openFile}>Open a file<//>
      <button class="button small" onClick=${() => saveFile(new Blob([drafts.text()], { type: "text/x-python" }), drafts.name)}>Download</button>
      ${
        drafts.names.length > 1 &&
        html`<${Confirm} class="button small" action="Delete" question="Delete ${drafts.name}?" consequence="This browser has the only copy, unless you downloaded it." onConfirm=${drafts.remove} />`
      }
    </div>
    ${problem && html`<p class="error" role="alert">${problem}</p>`}
    ${!drafts.kept && html`<p class="error" role="alert">This browser is not keeping your draft. Download it before you leave.</p>`}
    ${
      choosing &&
      html`<${Dialog} title="Open an example" onClose=${close}>
        <p class="muted">It opens as a new draft. Your other drafts stay.</p>
        <div class="agent-picker">${[starter, ...setup.agents].map(example)}</div>
      <//>`
    }`;
}
