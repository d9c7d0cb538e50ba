import { SitDown } from "../../seats/SitDown.js";
import { html } from "../../ui/html.js";
import { closedToNewcomers, freeSeats, mayRebuy, outOfChips } from "../seats.js";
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
  const offer = (command, text, off = false) =>
    room.may(command) && button(room, place, text, () => room.send(command), { look: "primary", main: true, off });
  if (table.phase === "over") return offer("rematch", "Rematch");
  if (table.phase === "playing" || table.next_hand) return false;
  if (table.paused) return offer("resume", "Resume");
  return table.phase === "waiting" && offer("deal", "Deal", table.ready < 2);
}

/** Ways to fill a table that is waiting. A host who is not seated also deals from here. @param {{room: Room, seated: boolean}} props */
export function Preparations({ room, seated }) {
  return html`<div class="preparations">
    <button class="button" onClick=${() => room.open("invite")}>Invite friends</button>
    ${room.may("add_agent") && html`<button class="button" onClick=${() => room.open("agents")}>Add agents</button>`}
    ${!seated && hostButton(room, "right")}
  </div>`;
}

/** The bar of someone who has no move to make in this hand. @param {{room: Room, mine?: import("../types.js").Seat}} props */
export function OtherActions({ room, mine }) {
  const { table } = room.state;
  if (!mine && !closedToNewcomers(table)) {
    return html`<div class="controls-bar single"><${SitDown} room=${room} full=${freeSeats(table) === 0} /></div>`;
  }
  const paid = table.phase === "done" || table.phase === "over";
  const finished = table.number - (table.phase === "playing" ? 1 : 0);
  const playing = mine && !mine.rank;
  const broke = playing && outOfChips(table, mine) && mayRebuy(table, mine);
  const out = mine?.sitting_out;
  const urgent = { look: "primary", main: true };

  /** @param {string} place */
  const results = (place) => button(room, place, resultsTitle(table), () => room.open("results"));
  const lastHand = button(room, "left", "Last hand", () => room.open("replay"), { off: finished === 0 });

  let middle = results("middle");
  if (broke)
    middle = button(room, "middle", "Rebuy", () => room.send("rebuy"), {
      ...urgent,
      chips: table.options.chips - mine.chips,
    });
  else if (playing) {
    const text = out ? "I’m back" : "Sit out";
    middle = button(room, "middle", text, () => room.send("sit_out", { out: !out }), out ? urgent : {});
  }
  const mayShow = paid && mine?.cards[0] === null;
  const show =
    mayShow && button(room, "right", "Show cards", () => room.send("show"), { shortcut: "S", meaning: "show" });
  const host = hostButton(room, show ? "left" : "right");
  return html`<div class="controls-bar" tabindex="-1" data-main>
    ${(show && table.phase === "over" && host) || lastHand}
    ${middle}
    ${show || host || (playing && results("right"))}
  </div>`;
}
