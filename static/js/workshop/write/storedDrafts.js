// Drafts as the browser stores them. Each student's have a prefix of their own, which is "" for anybody else.
import { keysUnder, recall, remember } from "../../ui/stored.js";

const MOST_BYTES = 300_000;

/** The changes that the browser refused to store, by key. @type {Map<string, string>} */
export const unsaved = new Map();

/** @param {string} prefix */
export function draftNames(prefix) {
  const start = `${prefix}draft.`;
  const keys = new Set([...keysUnder(start), ...unsaved.keys()]);
  return [...keys].flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : [])).sort();
}

/** With the line ends that the editor has. @param {string} text */
const plain = (text) => text.replace(/\r\n?/g, "\n");

/** @param {string} prefix @param {string} name */
export function readDraft(prefix, name) {
  const text = unsaved.get(`${prefix}draft.${name}`) ?? recall(`${prefix}draft.${name}`);
  return text === null ? null : plain(text);
}

/** @param {string} prefix @param {string} name @param {string | null} text null deletes it */
export function writeDraft(prefix, name, text) {
  const key = `${prefix}draft.${name}`;
  remember(key, text);
  if (text === null) remember(`${prefix}runs.${name}`, null);
  if (text === null || recall(key) === text) unsaved.delete(key);
  else unsaved.set(key, text);
}

/** It replaces no other. Returns the name that it got. @param {string} prefix @param {string} wanted @param {string} text */
export function addDraft(prefix, wanted, text) {
  let name = wanted;
  for (let copy = 2; ![null, plain(text)].includes(readDraft(prefix, name)); copy++)
    name = wanted.replace(/\.py$/, `_${copy}.py`);
  writeDraft(prefix, name, text);
  return name;
}

/** @param {File} file @returns {Promise<[string, string]>} Its name and its text. */
export async function readAgentFile(file) {
  if (!/\.py$/i.test(file.name)) throw new Error(`${file.name} is not a Python file. Its name must end in .py.`);
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large. The workshop opens files of up to 300 KB.`);
  try {
    return [
      file.name.replace(/\.py$/i, ".py"),
      new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()),
    ];
  } catch {
    throw new Error(`${file.name} is not in UTF-8. Save it with that encoding, and open it again.`);
  }
}
