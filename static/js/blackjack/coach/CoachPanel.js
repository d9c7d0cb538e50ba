import { Card } from "../../ui/Card.js";
import { Dialog } from "../../ui/Dialog.js";
import { Toggle } from "../../ui/Fields.js";
import { percent } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { remember } from "../../ui/stored.js";
import { inBets, mistakeText } from "../commentary.js";
import { seatOf } from "../hands.js";
import { rulesQuery } from "../houseRules.js";
import { alwaysAdvised, setAlwaysAdvised } from "./useAdvice.js";

/** @param {{review: import("../types.js").Review}} props */
function Mistakes({ review: { round, mistakes } }) {
  if (mistakes.length === 0) return null;
  return html`<h3>Round ${round}</h3>
    ${mistakes.map(
      (mistake) => html`<div class="column tile mistake">
        <span class="row small-cards">
          ${mistake.cards.map((card) => html`<${Card} card=${card} />`)}<small>against</small><${Card} card=${mistake.up} />
        </span>
        <p>${mistakeText(mistake)}.</p>
      </div>`,
    )}`;
}

/** @param {{seats: import("../types.js").Seat[]}} props */
function Accuracy({ seats }) {
  const rows = seats.flatMap(({ name, coach, unreviewed = 0 }) =>
    coach && (coach.decisions || unreviewed) ? [{ name, unreviewed, ...coach }] : [],
  );
  if (rows.length === 0) return null;
  return html`<table class="data accuracy">
    <thead><tr><th>Player</th><th>Best moves</th><th>Cost of mistakes</th></tr></thead>
    <tbody>
      ${rows.map(
        ({ name, correct, decisions, cost, unreviewed }) => html`<tr>
          <th scope="row"><bdi>${name}</bdi></th>
          <td>
            ${decisions > 0 && `${correct} of ${decisions} (${percent(correct / decisions)}) `}
            ${unreviewed > 0 && html`<small class="block">${unreviewed} not reviewed</small>`}
          </td>
          <td>${decisions > 0 ? inBets(cost) : "–"}</td>
        </tr>`,
      )}
    </tbody>
  </table>`;
}

/** @param {{room: import("../types.js").Room, close: () => void}} props */
export function CoachPanel({ room, close }) {
  const { table } = room.state;
  const mine = seatOf(table, room.me);
  /** @param {boolean} on */
  const setReview = (on) => {
    remember("review", on ? null : "off");
    room.send("coach", { on });
  };
  return html`<${Dialog} title="Coach" onClose=${close}>
    <p class="muted">
      ${"A hint gives each move’s average return, worked out from the cards that you have not seen. All figures are in bets: at +0.250 you gain a quarter of your first bet. Under classic rules, each round counts as one bet."}
    </p>
    ${mine?.coach && html`<${Mistakes} review=${mine.coach} />`}
    <${Accuracy} seats=${table.seats} />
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
