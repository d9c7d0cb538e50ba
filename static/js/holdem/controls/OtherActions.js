import { SitDown } from "../../seats/SitDown.js";
import { html } from "../../ui/html.js";
import {
  choosesBuyIn,
  finishedHands,
  freeSeats,
  mayRebuy,
  mayStartNight,
  outOfChips,
  rebuy,
  requestOf,
  tournamentBegun,
} from "../seats.js";
import { resultsTitle } from "../table/Results.js";
import { BarButton } from "./BarButton.js";

/** @typedef {import("../types.js").Room} Room */

/** @param {Room} room @param {string} place @param {string} text @param {() => unknown} onPress @param {object} [more] */
const button = (room, place, text, onPress, more) =>
  html`<${BarButton} key=${text} place=${place} text=${text} off=${!room.online} onPress=${onPress} ...${more} />`;

/** The host's way to get a table going, or to go on with it. @param {Room} room @param {string} place */
function hostButton(room, place) {
  const { table } = room.state;
  /** @param {string} command @param {string} text */
  const offer = (command, text, off = false, main = true) =>
    room.may(command) && button(room, place, text, () => room.send(command), { look: main && "primary", main, off });
  if (table.night.ended && mayStartNight(room) && table.phase !== "playing" && (table.paused || table.phase === "over"))
    return button(room, place, "New night", () => room.open("newNight"), { look: "primary", main: true });
  if (table.phase === "over") return offer("rematch", "Rematch");
  if (table.phase === "playing" || table.next_hand) return false;
  if (table.paused) return offer("resume", "Resume");
  if (table.clock?.on_break && table.ready > 1) return offer("deal", "End the break", false, false);
  if (tournamentBegun(table) && table.takes_entries && table.ready === 1)
    return offer("close_entries", "Close entry", false, false);
  return table.phase === "waiting" && offer("deal", "Deal", table.ready < 2);
}

/** Ways to fill a table that is waiting. A host who is not seated also deals from here. @param {{room: Room, seated: boolean}} props */
export function Preparations({ room, seated }) {
  return html`<div class="spread preparations">
    <button class="button" onClick=${() => room.open("invite")}>Invite friends</button>
    ${room.may("add_agent") && html`<button class="button" onClick=${() => room.open("agents")}>Add agents</button>`}
    ${!seated && hostButton(room, "right")}
  </div>`;
}

/** The way to a seat. A dialog asks for anything more than a name. @param {{room: Room}} props */
function Join({ room }) {
  const { table } = room.state;
  const full = freeSeats(table) === 0;
  if (requestOf(table, room.me)) return button(room, "left", "Stop waiting", () => room.send("leave"));
  if (!full && !choosesBuyIn(table)) return html`<${SitDown} room=${room} />`;
  return button(room, "left", full ? "Wait for a seat" : "Take a seat", () => room.open("sit"), {
    look: "primary",
    main: true,
  });
}

/** The bar of someone who has no move to make in this hand. @param {{room: Room, mine?: import("../types.js").Seat}} props */
export function OtherActions({ room, mine }) {
  const { table } = room.state;
  if (!mine && table.takes_entries) {
    return html`<div class="controls-bar single"><${Join} room=${room} /></div>`;
  }
  const paid = table.phase === "done" || table.phase === "over";
  const playing = mine && !mine.rank;
  const broke = mine && outOfChips(table, mine) && mayRebuy(table, mine);
  const out = mine?.sitting_out;
  const urgent = { look: "primary", main: true };

  /** @param {string} place */
  const results = (place) => button(room, place, resultsTitle(table), () => room.open("results"));
  const lastHand = button(room, "left", "Last hand", () => room.open("replay"), { off: finishedHands(table) === 0 });

  let middle = results("middle");
  if (broke) {
    const chips = choosesBuyIn(table) || !playing ? undefined : table.options.max_buy_in - mine.chips;
    middle = button(room, "middle", playing ? "Rebuy" : "Enter again", () => rebuy(room), { ...urgent, chips });
  } else if (playing) {
    const text = out ? "I’m back" : "Sit out";
    middle = button(room, "middle", text, () => room.send("sit_out", { out: !out }), out ? urgent : {});
  }
  const mayShow = paid && mine?.cards[0] === null;
  const show =
    mayShow && button(room, "right", "Show cards", () => room.send("show"), { shortcut: "S", meaning: "show" });
  const host = hostButton(room, show ? "left" : "right");
  return html`<div class="controls-bar" tabindex="-1" data-main>
    ${(show && (table.phase === "over" || table.clock?.on_break || table.night.ended) && host) || lastHand}
    ${middle}
    ${show || host || (playing && results("right"))}
  </div>`;
}
