import { forcedBets } from "../../poker/wording.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { useClock } from "./useClock.js";

/** The clock in one line. It opens the schedule. @param {{room: import("../types.js").Room, clock: import("./useClock.js").Clock}} props */
export function ClockLine({ room, clock }) {
  const { name, time } = useClock(clock, room.now);
  const next = clock.break_minutes && !clock.on_break ? "Break, then" : "Next:";
  return html`<button class="row clock-line" title="The schedule" onClick=${() => room.open("schedule")}>
    <${Icon} name=${clock.ends === null ? "pause" : "clock"} />
    <strong>${name} · <span role="timer">${time}</span></strong>
    <span>${next} ${forcedBets(clock.next).toLowerCase()}</span>
  </button>`;
}
