import { ChipStack } from "../../ui/Chips.js";
import { amount } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { betweenRounds, isIn, seatOf } from "../hands.js";
import { Hand } from "./Hand.js";
import { at, fitHands } from "./layout.js";
import { NamePlate, noteOn } from "./NamePlate.js";

const PLATE_HEIGHT = 34;
const LINE_HEIGHT = 13;
/** A longer name would be shortened on two lines too. */
const TWO_SHORT_WORDS = /^\p{L}{1,8} \p{L}{1,8}$/u;
const SLIM_BELOW = 165;
/** Estimates for a wide font: of one character on a plate, and of all beside the text on a slim plate and on another. */
const WIDTHS = { character: 6.5, slim: 14, other: 56 };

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
  const slim = box.width < SLIM_BELOW * unit;
  const note = noteOn(seat, hands.length > 0);
  const characters = (seat.chips === undefined ? "" : amount(seat.chips)).length + note.length;
  const lineWidth = box.width / unit - (slim ? WIDTHS.slim : WIDTHS.other);
  const stacked = note !== "" && characters * WIDTHS.character > lineWidth;
  const nameOnTwoLines =
    hands.length < 2 && TWO_SHORT_WORDS.test(seat.name) && seat.name.length * WIDTHS.character > lineWidth;
  const moreLines = Number(stacked) + Number(nameOnTwoLines);
  const depth = box.height - (PLATE_HEIGHT + moreLines * LINE_HEIGHT) * unit;
  const fit = fitHands(hands.length, box.width, depth, unit);
  const split = hands.length > 1;
  const toAct = seat.moves.length > 0;
  const look = classes(
    "seat",
    mine && "mine",
    toAct && "to-act",
    split && "has-split",
    slim && "slim",
    stacked && "stacked",
  );
  return html`<section class=${look} style=${{ ...at(box), "--more-lines": moreLines }} aria-label="Seat ${seat.seat + 1}: ${seat.name}${mine ? " (you)" : ""}">
    <${NamePlate} room=${room} table=${table} seat=${seat} mine=${mine} note=${note} nameOnTwoLines=${nameOnTwoLines} cramped=${hands.length > 0 && fit.detail === 0} />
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
