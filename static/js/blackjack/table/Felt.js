import { FairnessBadge } from "../../fair/Fairness.js";
import { html } from "../../ui/html.js";
import { useSize } from "../../ui/useSize.js";
import { seatOf } from "../hands.js";
import { checker } from "../shuffle/checker.js";
import { ChipTray } from "./ChipTray.js";
import { Dealer } from "./Dealer.js";
import { FreeSeat } from "./FreeSeat.js";
import { at, layOut } from "./layout.js";
import { PrintedRules } from "./PrintedRules.js";
import { Seat } from "./Seat.js";
import { Shoe } from "./Shoe.js";

/** @typedef {{room: import("../types.js").Room, table: import("../types.js").Table}} Props */

/** @param {Props & {width: number, height: number}} props */
function Scene({ room, table, width, height }) {
  const mine = seatOf(table, room.me);
  const hands = table.seats.map((seat) => seat.hands.length);
  const layout = layOut(width, height, hands, mine ? table.seats.indexOf(mine) : -1);
  const { unit } = layout;
  return html`<div class="scene ${layout.shape}" style=${{ "--unit": `${unit}px` }}>
    <div class="cloth felt rail" style=${at(layout.cloth)} />
    ${layout.print && html`<${PrintedRules} box=${layout.print} options=${table.options} />`}
    <div class="table-top" style=${at({ ...layout.cloth, y: Math.max(0, layout.cloth.y), height: 0 })}>
      <${FairnessBadge} notes=${checker.notes} unit=${table.rules === "casino" ? "shoe" : "round"} onClick=${() => room.open("shuffle")} />
      ${table.rules === "casino" && layout.shape === "wide" && html`<${ChipTray} />`}
      <${Shoe} table=${table} />
    </div>
    <${Dealer} table=${table} box=${layout.dealer} unit=${unit} />
    ${table.seats.map(
      (seat, index) => html`<${Seat}
        key="${seat.seat} ${seat.member}" room=${room} table=${table} seat=${seat} mine=${seat === mine}
        box=${layout.seats[index]} unit=${unit}
      />`,
    )}
    ${layout.free.map((box, index) => html`<${FreeSeat} key=${index} room=${room} seated=${Boolean(mine)} box=${box} />`)}
  </div>`;
}

/** @param {Props} props */
export function Felt({ room, table }) {
  const { element, width, height } = useSize();
  return html`<div class="felt-area" ref=${element}>
    ${width > 0 && html`<${Scene} room=${room} table=${table} width=${width} height=${height} />`}
  </div>`;
}
