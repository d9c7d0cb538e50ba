import { useLayoutEffect, useRef } from "preact/hooks";
import { recall, remember } from "./stored.js";

// Speech input types letters by accident, so one-key shortcuts can be turned off (WCAG 2.1.4).
export const shortcutsOn = () => recall("shortcuts") !== "off";

/** @param {boolean} on */
export const setShortcuts = (on) => remember("shortcuts", on ? null : "off");

/** @param {KeyboardEvent} event */
function meantForTheGame(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.ctrlKey || event.altKey || event.metaKey || event.repeat || !shortcutsOn()) return false;
  if (target.closest("input, textarea, select") || document.querySelector(":modal:not(:fullscreen)")) return false;
  return !([" ", "Enter"].includes(event.key) && target.closest("button, a, summary"));
}

/** A keyboard for another script has no Latin letters, so there the key's place counts. @param {KeyboardEvent} event */
const letterOf = ({ key = "", code }) => (/^[^ -~]$/.test(key) ? code.replace("Key", "") : key).toLowerCase();

/** One-key shortcuts; letters are given in lower case. @param {Record<string, (() => unknown) | undefined>} actions */
export function useKeys(actions) {
  const latest = useRef(actions);
  latest.current = actions;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const press = (event) => {
      const action = latest.current[event.key] ?? latest.current[letterOf(event)];
      if (!action || !meantForTheGame(event)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}
