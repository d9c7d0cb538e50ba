import { forcedBets } from "../../poker/wording.js";
import { Dialog } from "../../ui/Dialog.js";
import { plural } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import "../../../css/holdem/schedule.css";

/** Every level, and until when people can enter. @param {{room: import("../types.js").Room, close: () => void}} props */
export function SchedulePanel({ room, close }) {
  const { clock, options, takes_entries, begun } = room.state.table;
  const { schedule, level_minutes, late_levels } = options;
  /** @param {boolean} now @param {string | number} name @param {string} text */
  const row = (now, name, text) =>
    html`<tr class=${classes(now && "now")} aria-current=${now}><th scope="row">${name}</th><td>${text}</td></tr>`;
  const rows = schedule.map(({ small_blind: small, big_blind: big, ante, break_minutes }, index) => {
    const here = clock?.level === index + 1;
    return [
      row(here && !clock.on_break, index + 1, forcedBets({ small, big, ante })),
      break_minutes > 0 && row(here && clock.on_break, "Break", plural(break_minutes, "minute")),
    ];
  });
  const late = late_levels > 0 && takes_entries;
  return html`<${Dialog} title="Schedule" onClose=${close}>
    <p class="muted">
      ${`A level lasts ${plural(level_minutes, "minute")}. New blinds count from the next hand. `}
      ${late && `You can enter, or enter again, until level ${late_levels} ends.`}
    </p>
    ${late && begun && room.may("close_entries") && html`<button class="button" onClick=${() => room.send("close_entries")}>Close entry now</button>`}
    ${rows.length > 0 && html`<table class="data schedule"><thead><tr><th>Level</th><th>Stakes</th></tr></thead><tbody>${rows}</tbody></table>`}
    <small>${rows.length > 0 ? "After that, each" : "Each"} level doubles the last.</small>
  <//>`;
}
