import { ChipStack } from "../../ui/Chips.js";
import { classes, html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { betweenRounds, isIn, seatOf } from "../hands.js";
import { Hand } from "./Hand.js";
import { at, fitHands } from "./layout.js";
import { NamePlate } from "./NamePlate.js";

const PLATE_HEIGHT = 34;

/** The circle where a player's next hand will go. @param {{seat: import("../types.js").Seat, size: number, between: boolean}} props */
function Spot({ seat, size, between }) {
  const ready = seat.bet ? html`<${ChipStack} amount=${seat.bet} />` : html`<${Icon} name="check" />Ready`;
  return html`<div class=${classes("spot", isIn(seat) && "in", size < 48 && "small")} style=${{ "--spot": `${size}px` }}>
    ${isIn(seat) ? ready : !between && !seat.sitting_out && "Next round"}
  </div>`;
}

/**
 * @param {{room: import("../types.js").Room, table: import("../types.js").Table, seat: import("../types.js").Seat,
 *   mine: boolean, box: import("./layout.js").Box, unit: number}} props
 */
export function Seat({ room, table, seat, mine, box, unit }) {
  const between = betweenRounds(table);
  const viewer = seatOf(table, room.me);
  // A quick player's last cards stay on show until the viewer has joined the next round too.
  const hands = between && isIn(seat) && viewer && isIn(viewer) ? [] : seat.hands;
  const depth = box.height - PLATE_HEIGHT * unit;
  const fit = fitHands(hands.length, box.width, depth, unit);
  const split = hands.length > 1;
  const toAct = seat.moves.length > 0;
  const look = classes(
    "seat",
    mine && "mine",
    toAct && "to-act",
    split && "has-split",
    box.width < 130 * unit && "slim",
  );
  return html`<section class=${look} style=${at(box)} aria-label="Seat ${seat.seat + 1}: ${seat.name}${mine ? " (you)" : ""}">
    <${NamePlate} room=${room} table=${table} seat=${seat} mine=${mine} cardsShown=${hands.length > 0} cramped=${hands.length > 0 && fit.detail === 0} />
    <div class="hands" key=${table.round} style=${{ "--columns": fit.columns, columnGap: `${fit.gap}px` }}>
      ${hands.length === 0 && html`<${Spot} seat=${seat} between=${between} size=${Math.min(box.width, depth - 6, 84 * unit)} />`}
      ${hands.map(
        (hand, index) => html`<${Hand}
          key=${index} hand=${hand} fit=${fit} split=${split} label=${split ? `Hand ${index + 1}` : "Hand"}
          active=${split && table.active === seat.seat && index === table.active_hand}
        />`,
      )}
    </div>
  </section>`;
}
