import { Field, Toggle } from "../../ui/Fields.js";
import { typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";

/** @param {{draft: import("./draft.js").Draft, onChange: (fields: Partial<import("./draft.js").Draft>) => void}} props */
export function RemoteFields({ draft, onChange }) {
  return html`<${Field}
      name="decision_seconds" label="Seconds for a remote decision" type="number" min="0.1" max="60" step="any" required
      value=${draft.decision_seconds} onInput=${typed((decision_seconds) => onChange({ decision_seconds }))}
    />
    <${Toggle}
      label="Show every hole card" hint="A remote agent could then watch, and learn who bluffs. Otherwise folded cards stay hidden until the end."
      checked=${draft.show_folded} onChange=${(/** @type {boolean} */ show_folded) => onChange({ show_folded })}
    />`;
}
