import { useId } from "preact/hooks";
import { html } from "../ui/html.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** Every panel stays drawn, so it keeps what was typed in it. @param {{panels: Record<string, import("preact").ComponentChild>, chosen: string, onChange: (name: string) => void}} props */
export function Tabs({ panels, chosen, onChange }) {
  const id = useId();
  const names = Object.keys(panels);
  /** @param {KeyboardEvent} event */
  const move = ({ key }) => {
    if (!STEPS[key]) return;
    const next = (names.indexOf(chosen) + STEPS[key] + names.length) % names.length;
    onChange(names[next]);
    document.getElementById(`${id}-tab-${next}`)?.focus();
  };
  return html`<div class="tabs" role="tablist" onKeyDown=${move}>
      ${names.map(
        (name, index) => html`<button
          role="tab" id="${id}-tab-${index}" aria-controls="${id}-${index}" aria-selected=${name === chosen}
          tabindex=${name === chosen ? 0 : -1} onClick=${() => onChange(name)}
        >${name}</button>`,
      )}
    </div>
    ${names.map(
      (name, index) => html`<div
        class="tab-panel" role="tabpanel" id="${id}-${index}" aria-labelledby="${id}-tab-${index}" tabindex="0" hidden=${name !== chosen}
      >${panels[name]}</div>`,
    )}`;
}
