import { useEffect, useState } from "preact/hooks";
import { classes, html } from "../ui/html.js";

const HURRY_SECONDS = 5;

/** A ring that drains, around the seconds left. @param {{deadline: number, seconds: number, now: () => number}} props */
export function Countdown({ deadline, seconds, now }) {
  const [, redraw] = useState({});
  useEffect(() => {
    const ticker = setInterval(() => redraw({}), 250);
    return () => clearInterval(ticker);
  }, []);
  const left = Math.max(0, deadline - now());
  const whole = Math.ceil(left);
  return html`<span
    class=${classes("countdown", left <= HURRY_SECONDS && "hurry", whole > 99 && "long")} role="timer"
    aria-label="${whole} seconds left" style=${{ "--left": Math.min(1, left / seconds) }}
  >${whole}</span>`;
}
