import { useRef, useState } from "preact/hooks";
import { recall, recallJson, remember } from "../../ui/stored.js";

const FIRST = "my_agent.py";

/** @returns {string[]} */
const storedNames = () => recallJson("drafts", []);

/** The drafts that this browser keeps, and which one is open. Opening a file or an example never replaces one. @param {string} starter */
export function useDrafts(starter) {
  const [name, setName] = useState(() => recall("draft") ?? FIRST);
  const [kept, setKept] = useState(true);
  // For a browser that stores nothing.
  const texts = useRef(/** @type {Map<string, string>} */ (new Map())).current;
  const names = [...new Set([...storedNames(), ...texts.keys(), name])];
  /** @param {string} of */
  const textOf = (of) => texts.get(of) ?? recall(`draft.${of}`) ?? starter;
  /** @param {string} to @param {string} text */
  const write = (to, text) => {
    texts.set(to, text);
    remember(`draft.${to}`, text);
    remember("drafts", JSON.stringify([...new Set([...storedNames(), name, to])]));
    setKept(recall(`draft.${to}`) === text);
  };
  /** @param {string} other */
  const open = (other) => {
    remember("draft", other);
    setName(other);
  };
  return {
    name,
    names,
    /** False if the browser refused to store the latest change. */
    kept,
    open,
    text: () => textOf(name),
    save: (/** @type {string} */ text) => write(name, text),
    /** @param {string} wanted @param {string} text */
    add(wanted, text) {
      let free = wanted;
      for (let copy = 2; names.includes(free) && textOf(free) !== text; copy++)
        free = wanted.replace(/\.py$/, `_${copy}.py`);
      write(free, text);
      open(free);
    },
    remove() {
      const others = names.filter((one) => one !== name);
      texts.delete(name);
      remember(`draft.${name}`, null);
      remember("drafts", JSON.stringify(others));
      open(others[0]);
    },
  };
}

/** @typedef {ReturnType<typeof useDrafts>} Drafts */
