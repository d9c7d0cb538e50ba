import { useEffect, useState } from "preact/hooks";
import { announce } from "../ui/announce.js";
import { classes, html } from "../ui/html.js";
import { useInterval } from "../ui/timers.js";
import "../../css/seats/countdown.css";

const HURRY_SECONDS = 5;

/**
 * A ring that drains, around the seconds left. If `spoken`, a screen reader is told when time is short.
 * @param {{deadline: number, seconds: number, now: () => number, spoken?: boolean}} props
 */
export function Countdown({ deadline, seconds, now, spoken }) {
  const [, redraw] = useState({});
  useInterval(() => redraw({}), 250, []);
  const left = Math.max(0, deadline - now());
  const whole = Math.ceil(left);
  const hurry = left <= HURRY_SECONDS;
  useEffect(() => {
    if (spoken && hurry) announce(`${whole} seconds left.`);
  }, [hurry]);
  return html`<span
    class=${classes("countdown", hurry && "hurry", whole > 99 && "long")} role="timer"
    aria-label="${whole} seconds left" style=${{ "--left": Math.min(1, left / seconds) }}
  >${whole}</span>`;
}
