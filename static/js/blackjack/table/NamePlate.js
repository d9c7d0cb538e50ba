import { Countdown } from "../../seats/Countdown.js";
import { Avatar } from "../../ui/Avatar.js";
import { amount, plural, signed } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";

/** @param {import("../types.js").Seat} seat @param {boolean} roundOn */
function standing(seat, roundOn) {
  if (seat.left) return "Left";
  if (!seat.connected) return "Away";
  if (seat.sitting_out) return "Sitting out";
  return seat.insurance && roundOn ? "Insured" : "";
}

/** @param {{seat: import("../types.js").Seat}} props */
function Tally({ seat: { tally, rebuys } }) {
  const words = `${tally.win} won, ${tally.lose} lost, ${tally.tie} tied${rebuys ? `, ${plural(rebuys, "rebuy")}` : ""}`;
  return html`<span class="tally" role="img" aria-label=${words} title=${words}>
    <span class="record">${tally.win}W ${tally.lose}L ${tally.tie}T</span>
    ${rebuys ? html`<span><${Icon} name="history" />${rebuys}</span>` : null}
  </span>`;
}

/** All that a seat has staked, or what came of it. @param {{seat: import("../types.js").Seat}} props */
function Stakes({ seat: { hands, net } }) {
  const staked = hands.reduce((sum, { bet }) => sum + (bet ?? 0), 0);
  return html`<b class="stakes">${typeof net === "number" ? signed(net) : `bet ${amount(staked)}`}</b>`;
}

/**
 * A player's name, chips and tally; and their clock, when it is running. Hands too `cramped` for their own figures
 * are summed here.
 * @param {{room: import("../types.js").Room, table: import("../types.js").Table, seat: import("../types.js").Seat,
 *   mine: boolean, cramped: boolean}} props
 */
export function NamePlate({ room, table, seat, mine, cramped }) {
  const note = standing(seat, table.phase !== "done");
  const Figures = cramped && table.rules === "casino" ? Stakes : Tally;
  return html`<div class="plate">
    ${
      seat.moves.length > 0 && table.deadline
        ? html`<${Countdown} deadline=${table.deadline} seconds=${table.options.turn_seconds} now=${room.now} />`
        : html`<${Avatar} name=${seat.name} hue=${seat.seat} />`
    }
    <div class="plate-text">
      <h2 title=${seat.name}><${Name} name=${seat.name} /></h2>
      <p>
        ${typeof seat.chips === "number" && html`<b class="bankroll">${amount(seat.chips)}<span class="visually-hidden">${" chips"}</span></b>`}
        ${note ? html`<span class="standing">${note}</span>` : html`<${Figures} seat=${seat} />`}
      </p>
    </div>
    ${
      mine &&
      html`<button class="plate-edit" aria-label="Change your name" title="Change your name" onClick=${() => room.open("rename")}>
        <${Icon} name="pencil" />
      </button>`
    }
  </div>`;
}

/** A long name is cut short, but not the number that tells two namesakes apart. @param {{name: string}} props */
function Name({ name }) {
  const [, stem, number] = name.match(/^(.*?)( \(\d+\))?$/s) ?? [];
  return html`<span dir="auto">${stem}</span>${number}`;
}
