import { useRef, useState } from "preact/hooks";
import { recall, recallJson, remember } from "../../ui/stored.js";
import { useListener } from "../../ui/useListener.js";
import { addDraft, draftNames, readDraft, unsaved, writeDraft } from "./storedDrafts.js";

const FIRST = "my_agent.py";

/** @typedef {import("../types.js").Run} Run */

/**
 * The drafts under a prefix, and which one is open. They are read from the browser's storage each time, since other
 * tabs write there too. Until its first change, the first draft is the starter.
 * @param {string} prefix @param {string} starter
 */
export function useDrafts(prefix, starter) {
  const [chosen, setChosen] = useState(() => recall(`${prefix}draft`) ?? FIRST);
  const [notice, setNotice] = useState("");
  const [, redraw] = useState({});
  const askedToKeep = useRef(false);
  // A page that the browser had put aside has missed the others' changes.
  useListener(["storage", "pageshow", "focus"], () => redraw({}));
  useListener(["beforeunload"], (event) => unsaved.size > 0 && event.preventDefault());
  const stored = draftNames(prefix);
  const names = stored.length > 0 ? stored : [FIRST];
  const name = names.includes(chosen) ? chosen : names[0];
  const text = () => readDraft(prefix, name) ?? starter;
  const runs = () => recallJson(`${prefix}runs.${name}`, /** @type {Run[]} */ ([]));
  /** @param {string} other */
  const open = (other) => {
    remember(`${prefix}draft`, other);
    setChosen(other);
    setNotice("");
  };
  return {
    name,
    names,
    /** Tells it from any other student's draft. */
    key: prefix + name,
    notice: unsaved.size > 0 ? "This browser is not keeping your draft. Download it before you leave." : notice,
    open,
    text,
    /** @param {string} changed @param {string} before What the editor held. */
    save(changed, before) {
      const [stored, refused] = [text(), unsaved.size];
      writeDraft(prefix, name, changed);
      if (stored !== before && stored !== changed)
        setNotice(`Another tab changed ${name} too. Its text is now in ${addDraft(prefix, name, stored)}.`);
      setChosen(name);
      if (refused !== unsaved.size) redraw({});
      if (!askedToKeep.current) navigator.storage?.persist?.().catch(() => {});
      askedToKeep.current = true;
    },
    /** @param {string} wanted @param {string} added */
    add(wanted, added) {
      writeDraft(prefix, name, text());
      open(addDraft(prefix, wanted, added));
    },
    remove() {
      writeDraft(prefix, name, null);
      open(draftNames(prefix)[0]);
    },
    /** Its two latest different texts that played to the end, the newer first. */
    runs,
    /** @param {Run} run */
    noteRun(run) {
      const last = runs().find(({ source }) => source !== run.source);
      remember(`${prefix}runs.${name}`, JSON.stringify(last ? [run, last] : [run]));
    },
  };
}

/** @typedef {ReturnType<typeof useDrafts>} Drafts */
