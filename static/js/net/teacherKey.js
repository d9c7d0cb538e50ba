// The key in the link that the server prints. Only this tab keeps it, since others may use the computer later.
import { recall, remember } from "../ui/stored.js";
import { dropFragment } from "./identity.js";

export const teacherKey = () => recall("teacherKey", "sessionStorage") ?? "";

/** @param {string} text a key, or a link that carries one */
export const keyIn = (text) => text.replace(/^.*\/#key=/, "").trim();

/** @param {string} key */
export const keepTeacherKey = (key) => remember("teacherKey", key, "sessionStorage");

/** Keeps the key, and takes it out of the address bar. */
export function takeKeyFromLink() {
  if (!location.hash.startsWith("#key=")) return false;
  keepTeacherKey(new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("key") ?? "");
  dropFragment();
  return true;
}
