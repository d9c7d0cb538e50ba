import { Card } from "../../ui/Card.js";
import { Dialog } from "../../ui/Dialog.js";
import { Toggle } from "../../ui/Fields.js";
import { percent } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { remember } from "../../ui/stored.js";
import { mistakeText } from "../commentary.js";
import { seatOf } from "../hands.js";
import { rulesQuery } from "../houseRules.js";
import { alwaysAdvised, setAlwaysAdvised } from "./useAdvice.js";

/** @param {{review: import("../types.js").Review, casino: boolean}} props */
function Mistakes({ review: { round, mistakes }, casino }) {
  if (mistakes.length === 0) return null;
  return html`<h3>Round ${round}</h3>
    ${mistakes.map(
      (mistake) => html`<div class="mistake">
        <span class="small-cards">
          ${mistake.cards.map((card) => html`<${Card} card=${card} />`)}<small>against</small><${Card} card=${mistake.up} />
        </span>
        <p>${mistakeText(mistake, casino)}.</p>
      </div>`,
    )}`;
}

/** @param {{seats: import("../types.js").Seat[], casino: boolean}} props */
function Accuracy({ seats, casino }) {
  const rows = seats.flatMap(({ name, coach }) => (coach?.decisions ? [{ name, ...coach }] : []));
  if (rows.length === 0) return null;
  return html`<table class="data accuracy">
    <thead><tr><th>Player</th><th>Best moves</th><th>Accuracy</th><th>${casino ? "Bets" : "Wins"} given up</th></tr></thead>
    <tbody>
      ${rows.map(
        ({ name, correct, decisions, cost }) => html`<tr>
          <th scope="row"><bdi>${name}</bdi></th>
          <td>${correct} of ${decisions}</td><td>${percent(correct / decisions)}</td><td>${cost.toFixed(2)}</td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/** @param {{room: import("../types.js").Room, close: () => void}} props */
export function CoachPanel({ room, close }) {
  const { table } = room.state;
  const mine = seatOf(table, room.me);
  const casino = table.rules === "casino";
  /** @param {boolean} on */
  const setReview = (on) => {
    remember("review", on ? null : "off");
    room.send("coach", { on });
  };
  return html`<${Dialog} title="Coach" onClose=${close}>
    <p class="muted">
      ${`A hint gives each move’s average return, worked out from the cards that you have not seen. ${
        casino ? "At +0.250 you gain a quarter of your first bet." : "A win counts +1 and a loss −1."
      }`}
    </p>
    ${mine?.coach && html`<${Mistakes} review=${mine.coach} casino=${casino} />`}
    <${Accuracy} seats=${table.seats} casino=${casino} />
    ${
      mine
        ? html`<${Toggle}
              label="Review my decisions" hint="After each round. The table can see your accuracy."
              checked=${Boolean(mine.coach)} onChange=${setReview}
            />
            <${Toggle} label="Always show hints" checked=${alwaysAdvised()} onChange=${setAlwaysAdvised} />`
        : html`<p>Take a seat to be coached.</p>`
    }
    <a href="/rules?${rulesQuery(table.options)}#strategy" target="_blank">Strategy chart for this table</a>
  <//>`;
}
