import { useMemo } from "preact/hooks";
import { ChipStack } from "../../ui/Chips.js";
import { classes, html } from "../../ui/html.js";
import { useSize } from "../../ui/useSize.js";
import { brief } from "../wording.js";
import { Board } from "./Board.js";
import { layOut, placing } from "./layout.js";
import { MovingChips } from "./MovingChips.js";
import { Pots } from "./Pots.js";
import { Seat } from "./Seat.js";
import { useSounds } from "./useSounds.js";

/** @typedef {import("preact").ComponentChild} Child */

/**
 * @typedef {object} Props
 * @property {import("./types.js").Frame} frame
 * @property {Pick<import("../variant/types.js").Variant, "hole_cards" | "board">} variant
 * @property {boolean} [brisk] The pace is too fast for animations and sounds.
 * @property {Record<number, string>} [notes] By seat: words that take the place of its hand's name.
 * @property {Omit<import("./layout.js").Seating, "holeCards">} [seating] For a table of people. Without it, every seat is taken.
 * @property {(seat: number) => Child} [emptySeat] Draws a seat that nobody has.
 * @property {Child} [timer] Shown at the seat that is to act.
 * @property {number | null} [paying] The pot that is going to its winners, where they go one at a time.
 * @property {import("preact").ComponentChildren} [children] Take the place of the board.
 */

/** The table at one frame. @param {Props} props */
export function Felt({
  frame,
  variant,
  brisk = false,
  notes = {},
  seating,
  emptySeat,
  timer,
  paying = null,
  children,
}) {
  const { element, width, height, em } = useSize();
  const { count = frame.seats.length, bottom = null, own = false, faceDown = false } = seating ?? {};
  const holeCards = variant.hole_cards;
  const places = variant.board.reduce((sum, cards) => sum + cards, 0);
  const layout = useMemo(
    () => layOut({ count, bottom, own, faceDown, holeCards }, width, height, em),
    [count, bottom, own, faceDown, holeCards, width, height, em],
  );
  const lit = frame.seats.flatMap((seat) => seat.best);
  const button = frame.button !== null && layout?.buttons[frame.button];
  useSounds(frame, !brisk);
  const look = classes(
    "oval",
    brisk && "brisk",
    layout?.narrow && "narrow",
    holeCards > 2 && "many-cards",
    frame.pots.length > 0 && "divided",
  );
  return html`<div class=${look} data-frame="${frame.number}.${frame.frame}" ref=${element}>
    ${
      layout &&
      html`<div class="oval-centre" style=${{ "--unit": `${layout.unit}px`, "--hole-cards": holeCards }}>
        <div class="placed felt oval-felt" style=${{ ...placing(layout.felt), borderRadius: `${layout.felt.radius}em` }} />
        <div style=${{ fontSize: `${layout.zoom}em` }}>
          ${
            children
              ? html`<div class="placed oval-notice" style=${placing(layout.board)}>${children}</div>`
              : html`<${Pots} frame=${frame} layout=${layout} paying=${paying} /><${Board} frame=${frame} places=${places} lit=${lit} box=${layout.board} />`
          }
        </div>
        <ul class="oval-seats" aria-label="Seats">
          ${layout.seats.map((box, number) => {
            const seat = frame.seats.find((each) => each.seat === number);
            if (!seat) {
              return (
                emptySeat &&
                html`<li key="empty ${number}" class="placed empty-seat" style=${placing(box)}>${emptySeat(number)}</li>`
              );
            }
            return html`<${Seat}
              key=${number} seat=${seat} frame=${frame} layout=${layout} showdown=${lit.length > 0}
              own=${own && number === bottom} note=${notes[number]} timer=${timer}
            />`;
          })}
        </ul>
        ${frame.seats
          .filter(({ bet }) => bet > 0)
          .map(
            ({ seat, bet }) => html`<div
              key="${frame.number}.${frame.round}.${seat}.${bet}" class=${classes("placed oval-bet", bet > 9999 && "long")}
              aria-hidden="true" style=${placing(layout.bets[seat], layout.seats[seat])}
            ><${ChipStack} amount=${bet} /><b>${brief(bet)}</b></div>`,
          )}
        ${button && html`<div class="placed disc dealer-button" aria-hidden="true" style=${placing(button)} />`}
        <${MovingChips} frame=${frame} layout=${layout} paying=${paying} />
      </div>`
    }
  </div>`;
}
