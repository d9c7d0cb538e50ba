import { useEffect, useRef, useState } from "preact/hooks";
import { Choice } from "../../ui/Fields.js";
import { FileButton } from "../../ui/FileButton.js";
import { html } from "../../ui/html.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { describe, describeFile, keysOf, optionOf, presets } from "./descriptions.js";
import { KeyFields } from "./KeyFields.js";
import { VariantRules } from "./VariantRules.js";

/** @typedef {import("./types.js").Variant} Variant */
/** @typedef {import("./types.js").VariantOption} VariantOption */

const CUSTOM = "";

/**
 * Chooses a preset, or makes a variant from its keys or its file. Keys that were typed are reported at once, with the
 * last good description, and again when the server has described them.
 * @param {{value: VariantOption, onChange: (value: VariantOption, variant: Variant) => void}} props
 */
export function VariantChoice({ value, onChange }) {
  const all = useFetched(presets, []);
  const [described, setDescribed] = useState(/** @type {Variant | null} */ (null));
  const [problem, setProblem] = useState("");
  const custom = typeof value !== "string";
  const text = JSON.stringify(value);
  // An answer about earlier keys must not undo a later edit.
  const lastEdit = useRef("");
  const report = useRef(onChange);
  report.current = onChange;
  useEffect(() => {
    setProblem("");
    if (!custom) return;
    let wanted = true;
    describe(value).then(
      (variant) => {
        if (!wanted) return;
        setDescribed(variant);
        if (lastEdit.current === text) report.current(value, variant);
      },
      (refusal) => wanted && setProblem(refusal.message),
    );
    return () => {
      wanted = false;
    };
  }, [text]);
  if (!all.reply) return html`<${Pending} ...${all} />`;

  const listed = all.reply;
  const variant = (custom ? described : listed.find(({ name }) => name === value)) ?? listed[0];
  /** @param {Variant} chosen */
  const choose = (chosen) => {
    lastEdit.current = "";
    setProblem("");
    setDescribed(chosen);
    report.current(optionOf(chosen), chosen);
  };
  /** A custom variant starts as the one that was chosen. @param {string} name */
  const pick = (name) =>
    choose(listed.find((preset) => preset.name === name) ?? { ...variant, name: "My poker", preset: false });
  /** @param {import("./types.js").Keys} keys */
  const edit = (keys) => {
    lastEdit.current = JSON.stringify(keys);
    onChange(keys, variant);
  };
  /** @param {File} file */
  const open = (file) => describeFile(file).then(choose, (refusal) => setProblem(`${file.name}: ${refusal.message}`));
  const options = [...listed.map(({ name, title }) => [name, title]), [CUSTOM, "Your own"]];
  return html`<${Choice} label="Game" name="variant" value=${custom ? CUSTOM : value} options=${options} onChange=${pick} />
    ${
      custom &&
      html`<${FileButton} class="small" accept=".toml,.txt" onFile=${open}>Read a .toml file<//>
        <${KeyFields} keys=${{ ...keysOf(variant), ...value }} onChange=${edit} />`
    }
    ${
      problem
        ? html`<p class="error" role="alert">${problem}</p>`
        : html`<details open=${custom}><summary>The rules</summary><${VariantRules} variant=${variant} /></details>`
    }`;
}
