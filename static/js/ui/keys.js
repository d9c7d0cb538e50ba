// One-key shortcuts, and the rules that decide whether a key is meant for the game or for the focused control.
import { recall, remember } from "./stored.js";
import { useListener } from "./useListener.js";
import { SETTLE_MS } from "./useSettled.js";

const TYPING_PAUSE_MS = 1500;
const TEXT_FIELD =
  "textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [type=button], [type=submit])";
const CONTROL = "button, a, summary, input, select";

// Speech input types letters by accident, so one-key shortcuts can be turned off (WCAG 2.1.4).
export const shortcutsOn = () => recall("shortcuts") !== "off";

/** @param {boolean} on */
export const setShortcuts = (on) => remember("shortcuts", on ? null : "off");

/** Whether this key presses the focused button. @param {string} key */
export const isPressKey = (key) => key === "Enter" || key === " ";

/** Sets up the rules that hold for every key on a page. */
export function guardKeys() {
  /** @type {{field: Element, at: number} | null} */
  let typing = null;
  /** @type {{control: Element, at: number} | null} */
  let pressed = null;
  const forgetPointer = () => document.querySelector("[data-pointed]")?.removeAttribute("data-pointed");
  /** @param {PointerEvent} event */
  const point = (event) => {
    const target = /** @type {Element} */ (event.target);
    typing = pressed = null;
    // A dialog gives the focus back to the button that opened it, which must still count as clicked.
    if (target.closest("dialog")) return;
    forgetPointer();
    (target.closest(CONTROL) ?? target.closest("label")?.control)?.setAttribute("data-pointed", "");
  };
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const target = /** @type {Element} */ (event.target);
    const ends = ["Enter", "Escape", "Tab"].includes(event.key);
    const inField = target.matches(TEXT_FIELD);
    const lostField = typing && !inField && event.timeStamp - typing.at < TYPING_PAUSE_MS && !typing.field.isConnected;
    const presses = isPressKey(event.key) && !inField && target.matches(CONTROL);
    // The second of two quick presses, when the first closed a menu and so moved the focus.
    const strayed = pressed && !pressed.control.isConnected && event.timeStamp - pressed.at < SETTLE_MS;
    const held = presses && (event.repeat || strayed);
    if (!held) pressed = presses ? { control: target, at: event.timeStamp } : null;
    if (event.key === "Tab" && !target.closest("dialog")) forgetPointer();
    if (held || (lostField && !event.ctrlKey && !event.metaKey && event.key !== "Tab")) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    const field = inField ? target : lostField && typing?.field;
    typing = field && !ends ? { field, at: event.timeStamp } : null;
  };
  addEventListener("pointerdown", point, true);
  addEventListener("keydown", press, true);
}

/** A control that was reached by keyboard keeps its own keys. One that was only clicked does not. @param {KeyboardEvent} event */
function meantForTheGame(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented || !shortcutsOn()) return false;
  if (target.matches(TEXT_FIELD) || document.querySelector(":modal:not(:fullscreen)")) return false;
  if (!target.matches(CONTROL) || target.matches("[data-pointed]")) return true;
  if (target.matches("select")) return false;
  return !isPressKey(event.key) && !(event.key.startsWith("Arrow") && target.matches("[type=range], [type=radio]"));
}

/** A keyboard for another script has no Latin letters, so there the key's place counts. @param {KeyboardEvent} event */
const letterOf = ({ key = "", code }) => (/^[^ -~]$/.test(key) ? code.replace("Key", "") : key).toLowerCase();

/** One-key shortcuts; letters are given in lower case. @param {Record<string, (() => unknown) | undefined>} actions */
export function useKeys(actions) {
  useListener(["keydown"], (event) => {
    const action = actions[event.key] ?? actions[letterOf(event)];
    if (!action || !meantForTheGame(event)) return;
    event.preventDefault();
    if (!event.repeat) action();
  });
}
