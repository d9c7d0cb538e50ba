// How the editor behaves and looks.
import { acceptCompletion, autocompletion, completionKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, HighlightStyle, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter } from "@codemirror/lint";
import { drawSelection, EditorView, highlightActiveLineGutter, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import NAMES from "./names.json";

/** Offers what can follow `view.` and the like. @param {import("@codemirror/autocomplete").CompletionContext} context */
function attributes(context) {
  const typed = context.matchBefore(/\b(view|hand|self|card)\.\w*/);
  if (!typed) return null;
  const [owner] = /** @type {[keyof typeof NAMES]} */ (typed.text.split("."));
  const options = Object.entries(NAMES[owner]).map(([label, info]) => ({ label, info }));
  return { from: typed.from + owner.length + 1, options, validFor: /^\w*$/ };
}

/** Left to itself, Chrome keeps the colour of replaced text with an inline style, which the page's policy refuses. */
const TYPING_OVER_A_SELECTION = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    // The editor may not have heard of the selection yet, so the browser is asked. Only Chrome's shadow roots have one.
    const selection = /** @type {Document} */ (view.root).getSelection?.();
    if (inputType !== "insertText" || data === null || view.composing || !selection?.toString()) return false;
    const { startContainer, startOffset, endContainer, endOffset } = selection.getRangeAt(0);
    if (view.state.selection.main.empty) {
      const [anchor, head] = [view.posAtDOM(startContainer, startOffset), view.posAtDOM(endContainer, endOffset)];
      view.dispatch({ selection: { anchor, head } });
    }
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.self], color: "var(--series-4)" },
  { tag: tags.string, color: "var(--series-3)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--series-5)" },
  { tag: tags.comment, color: "var(--muted)" },
  { tag: [tags.definition(tags.className), tags.function(tags.definition(tags.variableName))], color: "var(--gold)" },
  { tag: tags.propertyName, color: "var(--series-1)" },
]);

const THEME = EditorView.theme(
  {
    "&": { height: "100%", fontSize: "0.875rem" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "ui-monospace, Menlo, Consolas, monospace", lineHeight: "1.5" },
    ".cm-gutters": { border: "0", background: "var(--surface)", color: "var(--muted)" },
    ".cm-activeLineGutter": { background: "var(--raised)", color: "var(--text)" },
    ".cm-gutter-lint": { width: "1.1em" },
    ".cm-cursor": { borderColor: "var(--gold)" },
    "&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground": { background: "#24453a" },
    ".cm-tooltip": { border: "1px solid var(--edge)", background: "var(--raised)" },
    ".cm-lintRange-error": { backgroundColor: "#35191a" },
  },
  { dark: true },
);

/** @param {() => void} onRun */
export function extensions(onRun) {
  const run = () => {
    onRun();
    return true;
  };
  return [
    lineNumbers(),
    lintGutter(),
    highlightActiveLineGutter(),
    history(),
    drawSelection(),
    indentOnInput(),
    indentUnit.of("    "),
    bracketMatching(),
    autocompletion({ icons: false, defaultKeymap: false }),
    python(),
    pythonLanguage.data.of({ autocomplete: attributes }),
    syntaxHighlighting(COLOURS),
    THEME,
    TYPING_OVER_A_SELECTION,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": "Code", tabindex: "0" }),
    keymap.of([
      { key: "Mod-Enter", run },
      { key: "Ctrl-Enter", run },
      // Enter always ends the line: `y = e` is not the start of `else`.
      ...completionKeymap.filter(({ key }) => key !== "Enter"),
      { key: "Tab", run: acceptCompletion },
      ...defaultKeymap,
      ...historyKeymap,
      indentWithTab,
    ]),
  ];
}
