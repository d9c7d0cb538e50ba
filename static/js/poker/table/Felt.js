import { useMemo } from "preact/hooks";
import { ChipStack } from "../../ui/Chips.js";
import { classes, html } from "../../ui/html.js";
import { useSize } from "../../ui/useSize.js";
import { brief } from "../wording.js";
import { Board } from "./Board.js";
import { MovingChips } from "./MovingChips.js";
import { layOut, placing } from "./layout.js";
import { Pots } from "./Pots.js";
import { Seat } from "./Seat.js";
import { useSounds } from "./useSounds.js";

/**
 * The table at one frame. `brisk` is for a pace that animations and sounds could not keep up with. Children take the
 * place of the board, and `notes` that of each seat's hand, before the first game.
 * @param {{frame: import("../types.js").Frame, brisk?: boolean, notes?: Record<number, string>,
 *   children?: import("preact").ComponentChildren}} props
 */
export function Felt({ frame, brisk = false, notes = {}, children }) {
  const { element, width, height, em } = useSize();
  const count = frame.seats.length;
  const layout = useMemo(() => layOut(count, width, height, em), [count, width, height, em]);
  const lit = frame.seats.flatMap((seat) => seat.best);
  useSounds(frame, !brisk);
  return html`<div class=${classes("oval", brisk && "brisk")} data-frame="${frame.number}.${frame.frame}" ref=${element}>
    ${
      layout &&
      html`<div class="oval-centre" style=${{ "--unit": `${layout.unit}px` }}>
        <div class="placed felt oval-felt" style=${placing(layout.felt)} />
        <div style=${{ fontSize: `${layout.zoom}em` }}>
          ${
            children
              ? html`<div class="placed oval-notice" style=${placing(layout.board)}>${children}</div>`
              : html`<${Pots} frame=${frame} layout=${layout} /><${Board} frame=${frame} lit=${lit} box=${layout.board} />`
          }
        </div>
        <ul class="oval-seats" aria-label="Seats">
          ${frame.seats.map(
            (seat) => html`<${Seat}
              key=${seat.seat} seat=${seat} frame=${frame} box=${layout.seats[seat.seat]} showdown=${lit.length > 0}
              note=${notes[seat.seat]}
            />`,
          )}
        </ul>
        ${frame.seats
          .filter(({ bet }) => bet > 0)
          .map(
            ({ seat, bet }) => html`<div
              key="${frame.number}.${frame.round}.${seat}.${bet}" class="placed oval-bet" aria-hidden="true"
              style=${placing(layout.bets[seat], layout.seats[seat])}
            ><${ChipStack} amount=${bet} /><b>${brief(bet)}</b></div>`,
          )}
        ${frame.button !== null && html`<div class="placed dealer-button" aria-hidden="true" style=${placing(layout.buttons[frame.button])} />`}
        <${MovingChips} frame=${frame} layout=${layout} />
      </div>`
    }
  </div>`;
}
