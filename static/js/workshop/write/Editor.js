import { setDiagnostics } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import { useLayoutEffect, useRef } from "preact/hooks";
import { html } from "../../ui/html.js";
import { extensions } from "./extensions.js";

/** @typedef {{goTo: (line: number) => void}} Handle */

/** @param {EditorView} view @param {number} number */
function textOfLine(view, number) {
  const { from, to, text } = view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
  return { from: from + text.length - text.trimStart().length, to };
}

/**
 * @param {{initial: string, problems: import("../types.js").Problem[], handle: import("preact").RefObject<Handle | null>,
 *   onChange: (text: string) => void, onRun: () => void}} props
 */
export function Editor(props) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  const editor = useRef(/** @type {EditorView | null} */ (null));
  const latest = useRef(props);
  latest.current = props;
  useLayoutEffect(() => {
    // Inside a shadow root, CodeMirror's styles pass the page's policy, which allows no <style>.
    const root = /** @type {HTMLElement} */ (element.current).attachShadow({ mode: "open" });
    const saving = EditorView.updateListener.of((update) => {
      if (update.docChanged) latest.current.onChange(update.state.doc.toString());
    });
    const view = new EditorView({
      doc: props.initial,
      root,
      parent: root,
      extensions: [extensions(() => latest.current.onRun()), saving],
    });
    editor.current = view;
    props.handle.current = {
      goTo(line) {
        view.dispatch({ selection: { anchor: textOfLine(view, line).from }, scrollIntoView: true });
        view.focus();
      },
    };
    return () => view.destroy();
  }, []);
  // Marks move with the text as it is edited, so they are set only when a run brings other ones.
  const marked = JSON.stringify(props.problems.map(({ line, message }) => [line, message]));
  const opened = useRef(marked);
  useLayoutEffect(() => {
    const view = /** @type {EditorView} */ (editor.current);
    if (opened.current === marked) return;
    opened.current = "";
    const marks = props.problems.flatMap(({ line, severity, message, advice = "" }) =>
      line ? [{ ...textOfLine(view, line), severity, message: `${message} ${advice}` }] : [],
    );
    view.dispatch(setDiagnostics(view.state, marks));
  }, [marked]);
  return html`<div class="editor" ref=${element} />`;
}
