import { Countdown } from "../../seats/Countdown.js";
import { Avatar } from "../../ui/Avatar.js";
import { amount, plural, signed } from "../../ui/format.js";
import { HostBadge } from "../../ui/HostBadge.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { Name } from "../../ui/Name.js";
import { insuranceNet, isIn } from "../hands.js";

/** The one thing most worth saying about a seat. @param {import("../types.js").Seat} seat @param {boolean} cardsShown */
export function noteOn(seat, cardsShown) {
  const insurance = insuranceNet(seat);
  if (seat.left) return "Left";
  if (!seat.connected) return "Away";
  if (seat.sitting_out) return "Sitting out";
  if (!cardsShown) return "";
  if (insurance !== null) return `Insurance ${signed(insurance)}`;
  if (isIn(seat)) return seat.bet ? `Bets ${amount(seat.bet)}` : "Ready";
  if (seat.timed_out) return "Timed out";
  return seat.insurance ? "Insured" : "";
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
 *   mine: boolean, note: string, nameOnTwoLines: boolean, cramped: boolean}} props
 */
export function NamePlate({ room, table, seat, mine, note, nameOnTwoLines, cramped }) {
  const second = nameOnTwoLines && seat.name.indexOf(" ") + 1;
  const lines = second ? [seat.name.slice(0, second), seat.name.slice(second)] : [seat.name];
  const summed = cramped && table.rules === "casino";
  return html`<div class="plate">
    ${
      seat.moves.length > 0 && table.deadline
        ? html`<${Countdown} deadline=${table.deadline} seconds=${table.options.turn_seconds} now=${room.now} />`
        : html`<${Avatar} name=${seat.name} hue=${seat.seat} />`
    }
    <div class="plate-text">
      <div class="plate-name"><h2>${lines.map((line) => html`<${Name} name=${line} />`)}</h2><${HostBadge} state=${room.state} member=${seat.member} /></div>
      <p>
        ${typeof seat.chips === "number" && html`<b class="bankroll">${amount(seat.chips)}<span class="visually-hidden">${" chips"}</span></b>`}
        ${note && html`<span class="seat-note">${note}</span>`}
        ${summed ? html`<${Stakes} seat=${seat} />` : !note && html`<${Tally} seat=${seat} />`}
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
