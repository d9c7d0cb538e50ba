import { useState } from "preact/hooks";
import { Countdown } from "../seats/Countdown.js";
import { announce } from "../ui/announce.js";
import { classes, html } from "../ui/html.js";
import { useKeys } from "../ui/keys.js";
import { useMedia } from "../ui/useMedia.js";
import { useProjector } from "../ui/useProjector.js";
import { tableInWords } from "./commentary.js";
import { Controls } from "./controls/Controls.js";
import { useOwnHand } from "./controls/useOwnHand.js";
import { Lines } from "./Lines.js";
import { LargeClock, PANELS } from "./panels/lazy.js";
import { seatOf, waitsFor, withOwnCards } from "./seats.js";
import { EmptySeat } from "./table/EmptySeat.js";
import { HandTable } from "./table/HandTable.js";
import { Results, resultsTitle } from "./table/Results.js";
import { TableBar } from "./table/TableBar.js";
import { useCommentary } from "./useCommentary.js";

/** @typedef {import("./types.js").Room} Room */

/** What the table waits for. @param {{room: Room}} props */
function Waiting({ room }) {
  const { table } = room.state;
  const missing = waitsFor(table);
  if (missing) return html`<strong>${missing[0]}</strong><span>${missing[1]}</span>`;
  if (table.paused) return html`<strong>Paused</strong><span>The host can resume</span>`;
  if (table.next_hand || table.fair.next?.sealed) return html`<strong>Shuffling…</strong>`;
  return html`<strong>Ready to play</strong><span>${room.may("deal") ? "Deal when everyone is here" : "The host deals the first hand"}</span>`;
}

/** The clock of the seat to act. An agent on the server has none. @param {{room: Room, mine: boolean}} props */
function TurnTimer({ room, mine }) {
  const { deadline, in_bank, options, seats, active, turn } = room.state.table;
  const seat = seats.find((each) => each.seat === active);
  if (!seat || !deadline || seat.kind === "agent") return html`<span class="thinking" />`;
  const seconds = seat.kind === "remote" ? options.decision_seconds : in_bank ? seat.bank : options.turn_seconds;
  return html`<span class=${classes("turn-timer", in_bank && "in-bank")}>
    <${Countdown} key="${turn} ${in_bank}" deadline=${deadline} seconds=${seconds} now=${room.now} spoken=${mine} />
  </span>`;
}

/** @param {{room: Room, notes: import("../fair/DeckNotes.js").DeckNotes<any>}} props */
export function Table({ room, notes }) {
  const { table } = room.state;
  const mine = seatOf(table, room.me);
  const lines = useCommentary(room, mine);
  const hand = useOwnHand(room, mine);
  const wide = useMedia("(min-width: 1100px) and (min-height: 520px)");
  const roomy = useMedia("(min-width: 900px) and (min-height: 520px)");
  const [projecting, toggleProjector] = useProjector();
  const [filling, setFilling] = useState(/** @type {{panel: "sit" | "agents", seat: number} | null} */ (null));
  // Everyone in the room can see a projector, so it shows nobody's cards.
  const seen = withOwnCards(table, projecting ? null : room.private);
  // Someone who has just left still sees the rest of the hand from their seat.
  const you = projecting ? null : ((mine ?? table.seats.find(({ member }) => member === room.me))?.seat ?? null);
  const myTurn = mine !== undefined && table.active === mine.seat;
  useKeys({
    h: () => room.open("history"),
    l: () => room.open("results"),
    t: () => announce(tableInWords(seen, mine)),
  });
  /** @param {number} seat */
  const emptySeat = (seat) => html`<${EmptySeat}
    room=${room} seat=${seat} seated=${Boolean(mine)} onFill=${(/** @type {"sit" | "agents"} */ panel) => setFilling({ panel, seat })}
  />`;
  return html`<div class=${classes("holdem", myTurn && "my-turn", projecting && "projecting")} data-phase=${table.phase} data-turn=${table.turn}>
    <div class="holdem-main">
      ${projecting && html`<h1 class="visually-hidden">${room.state.options.title || "Hold’em"}</h1>`}
      <${TableBar} room=${room} notes=${notes} projecting=${projecting} onProject=${(roomy || projecting) && toggleProjector} />
      <${HandTable}
        table=${seen} variant=${table.variant} size=${table.options.seats} you=${you} emptySeat=${emptySeat}
        timer=${html`<${TurnTimer} room=${room} mine=${myTurn} />`}
      >${table.phase === "waiting" && html`<${Waiting} room=${room} />`}<//>
      ${!projecting && html`<${Controls} room=${room} mine=${mine} hand=${hand} lines=${lines} />`}
    </div>
    ${
      (wide || projecting) &&
      html`<div class="holdem-side">
        ${projecting && table.clock && table.phase !== "over" && html`<${LargeClock} room=${room} clock=${table.clock} />`}
        <section><h2>${resultsTitle(table)}</h2><${Results} room=${room} /></section>
        ${!projecting && html`<section><h2>Hands</h2><${Lines} lines=${lines} scrolls /></section>`}
      </div>`
    }
    ${filling && html`<${PANELS[filling.panel]} room=${room} seat=${filling.seat} close=${() => setFilling(null)} />`}
  </div>`;
}
