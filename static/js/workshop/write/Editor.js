import { setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../../ui/html.js";
import { extensions } from "./extensions.js";

/** @typedef {{goTo: (line: number) => void}} Handle */

/** Marks a change that was not made in this editor, and so needs no saving. */
const FROM_OUTSIDE = Annotation.define();

/** @param {EditorView} view @param {number} number */
function textOfLine(view, number) {
  const { from, to, text } = view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
  return { from: from + text.length - text.trimStart().length, to };
}

/** The one change from one text to another that leaves their common start and end, and so the cursor, alone. @param {string} old @param {string} text */
function difference(old, text) {
  const shorter = Math.min(old.length, text.length);
  let [from, kept] = [0, 0];
  while (from < shorter && old[from] === text[from]) from++;
  while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

/**
 * @param {{drafts: import("./useDrafts.js").Drafts, problems: import("../types.js").Problem[],
 *   handle: import("preact").RefObject<Handle | null>, onRun: () => void}} props
 */
export function Editor(props) {
  const { drafts, problems } = props;
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const editor = useRef(/** @type {EditorView | null} */ (null));
  /** Each draft keeps its cursor, its marks and what can be undone. */
  const states = useRef(/** @type {Map<string, EditorState>} */ (new Map())).current;
  const marked = useRef(/** @type {Map<string, string>} */ (new Map())).current;
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    // Inside a shadow root, CodeMirror's styles pass the page's policy, which allows no <style>.
    const root = /** @type {HTMLElement} */ (element.current).attachShadow({ mode: "open" });
    const view = new EditorView({ root, parent: root });
    editor.current = view;
    props.handle.current = {
      goTo(line) {
        view.dispatch({ selection: { anchor: textOfLine(view, line).from }, scrollIntoView: true });
        view.focus();
      },
    };
    return () => view.destroy();
  }, []);
  useLayoutEffect(() => {
    const view = /** @type {EditorView} */ (editor.current);
    const saving = EditorView.updateListener.of(({ docChanged, transactions, state, startState }) => {
      if (docChanged && !transactions.some((one) => one.annotation(FROM_OUTSIDE)))
        latest.current.drafts.save(state.doc.toString(), startState.doc.toString());
    });
    const fresh = { doc: drafts.text(), extensions: [extensions(() => latest.current.onRun()), saving] };
    view.setState(states.get(drafts.key) ?? EditorState.create(fresh));
    return () => states.set(drafts.key, view.state);
  }, [drafts.key]);
  useLayoutEffect(() => {
    const view = /** @type {EditorView} */ (editor.current);
    const [held, text] = [view.state.doc.toString(), drafts.text()];
    if (held !== text) view.dispatch({ changes: difference(held, text), annotations: FROM_OUTSIDE.of(true) });
    // Marks move with the text as it is edited, so they are set only when a run brings other ones.
    const wanted = JSON.stringify(problems.map(({ line, message }) => [line, message]));
    if (wanted === (marked.get(drafts.key) ?? "[]")) return;
    marked.set(drafts.key, wanted);
    const marks = problems.flatMap(({ line, severity, message, advice = "" }) =>
      line ? [{ ...textOfLine(view, line), severity, message: `${message} ${advice}` }] : [],
    );
    view.dispatch(setDiagnostics(view.state, marks));
  });
  return html`<div class="editor" ref=${element} />`;
}
