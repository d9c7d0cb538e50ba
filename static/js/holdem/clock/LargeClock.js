import { forcedBets } from "../../poker/wording.js";
import { amount, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { useClock } from "./useClock.js";
import "../../../css/holdem/large-clock.css";

/** For a projector. @param {{room: import("../types.js").Room, clock: import("./useClock.js").Clock}} props */
export function LargeClock({ room, clock }) {
  const { name, time } = useClock(clock, room.now);
  const { standings, paused, takes_entries, options } = room.state.table;
  const stacks = standings.filter(({ out_after }) => out_after === null).map(({ chips }) => chips);
  const average = Math.round(stacks.reduce((sum, chips) => sum + chips, 0) / stacks.length);
  const next = clock.break_minutes && !clock.on_break ? `${amount(clock.break_minutes)}-minute break, then` : "Next:";
  return html`<section class="large-clock" aria-label="Clock">
    <p class="clock-level">${name}${paused && " · Paused"}</p>
    <p class="clock-time" role="timer">${time}</p>
    ${!clock.on_break && html`<p class="clock-blinds">${forcedBets(clock.blinds)}</p>`}
    <p class="clock-next">${next} ${forcedBets(clock.next).toLowerCase()}</p>
    ${stacks.length > 0 && html`<p>${plural(stacks.length, "player")} left · average ${amount(average)}</p>`}
    ${takes_entries && options.late_levels > 0 && html`<p>Entry is open until level ${options.late_levels} ends</p>`}
  </section>`;
}
