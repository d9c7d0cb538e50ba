import { useRef } from "preact/hooks";
import { classes, html } from "./html.js";
import { isPressKey, shortcutsOn, useKeys } from "./keys.js";
import { SETTLE_MS, useSettled } from "./useSettled.js";

/**
 * A button that plays, with its key. It takes only a press that began after it came to show what it shows now.
 * When `off` it keeps the focus, which a disabled button would lose.
 * @param {object} props
 * @param {() => unknown} props.onPress
 * @param {string} [props.shortcut] A letter, or "Enter", which also takes Space.
 * @param {unknown} [props.meaning] What a press does, if that can change: "call 10". Its letter then waits too.
 * @param {boolean} [props.off]
 * @param {boolean} [props.main] It takes the focus from a control that has gone.
 * @param {string} [props.class]
 * @param {import("preact").ComponentChildren} props.children
 */
export function ActionButton({ onPress, shortcut, meaning, off, main, class: extra, children, ...rest }) {
  const ready = useSettled(`${Boolean(off)} ${meaning}`) && !off;
  // A screen reader clicks with no press before it, so "none" is a good click too.
  const press = useRef(/** @type {"none" | "good" | "spoiled"} */ ("none"));
  const lastClick = useRef(-Infinity);
  if (!ready && press.current === "good") press.current = "spoiled";

  const begin = () => {
    press.current = ready ? "good" : "spoiled";
  };
  /** @param {MouseEvent} event */
  const click = (event) => {
    const doubled = event.detail > 1 && event.timeStamp - lastClick.current < SETTLE_MS;
    const spoiled = press.current === "spoiled";
    press.current = "none";
    if (!ready || doubled || spoiled) return;
    lastClick.current = event.timeStamp;
    onPress();
  };
  /** A button that has the focus only from a click does not take Enter, unless it shows that key. @param {KeyboardEvent & {currentTarget: Element}} event */
  const keyDown = (event) => {
    if (!isPressKey(event.key)) return;
    begin();
    if (shortcut !== "Enter" && event.currentTarget.matches("[data-pointed]")) press.current = "spoiled";
  };
  const pressIfReady = () => ready && onPress();
  const pressLetter = meaning === undefined ? () => off || onPress() : pressIfReady;
  useKeys(
    shortcut === "Enter"
      ? { Enter: pressIfReady, " ": pressIfReady }
      : shortcut
        ? { [shortcut.toLowerCase()]: pressLetter }
        : {},
  );

  const key = shortcutsOn() ? shortcut : undefined;
  return html`<button
    type="button" class=${classes("button action", extra)} aria-disabled=${!ready} aria-keyshortcuts=${key}
    data-settling=${(!ready && !off) || undefined} data-main=${main || undefined} onPointerDown=${begin} onClick=${click}
    onKeyDown=${keyDown} ...${rest}
  >${children}${key && html`<kbd aria-hidden="true">${key}</kbd>`}</button>`;
}
