// Which of a class's assignments a tab is about.
import { recall, remember } from "../../ui/stored.js";

/**
 * The one that this tab had, or else the next that is due, or else the newest.
 * @template {{assignment: number, deadline: number | null}} T
 * @param {string} code @param {T[]} assignments
 */
export function chosenIn(code, assignments, now = Date.now() / 1000) {
  const kept = Number(recall(`assignment.${code}`, "sessionStorage"));
  const due = assignments.filter(({ deadline }) => (deadline ?? 0) > now);
  due.sort((one, other) => Number(one.deadline) - Number(other.deadline));
  return assignments.find(({ assignment }) => assignment === kept) ?? due[0] ?? assignments[assignments.length - 1];
}

/** @param {string} code @param {number} assignment */
export const keepChoice = (code, assignment) => remember(`assignment.${code}`, `${assignment}`, "sessionStorage");

/** The same routes, with more in each one's query. @param {import("../types.js").Routes} routes @param {{assignment: number} | {student: number}} about @returns {import("../types.js").Routes} */
export function routesAbout({ code, get, post, download }, about) {
  const query = Object.entries(about)[0].join("=");
  const within = (/** @type {string} */ path) => `${path}${path.includes("?") ? "&" : "?"}${query}`;
  return {
    code,
    get: (path) => get(within(path)),
    post: (path, body) => post(within(path), body),
    download: (path, name) => download(within(path), name),
  };
}
