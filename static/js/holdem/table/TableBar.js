import { FairnessBadge } from "../../fair/Fairness.js";
import { forcedBets } from "../../poker/wording.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { IconButton } from "../../ui/Icon.js";
import { resultsTitle } from "./Results.js";

/** The hand's number, the rules in force, and the table's tools. @param {{room: import("../types.js").Room, notes: import("../../fair/DeckNotes.js").DeckNotes<any>}} props */
export function TableBar({ room, notes }) {
  const { number, paused, phase, options, blinds, variant } = room.state.table;
  const facts = [variant.title, blinds && forcedBets(blinds), options.format === "tournament" && "Tournament"];
  const command = paused ? "resume" : "pause";
  return html`<div class="table-bar">
    <div class="table-facts">
      <h2>${number ? `Hand ${amount(number)}` : "New table"}${paused && html` <span class="badge gold">Paused</span>`}</h2>
      <p>${facts.filter(Boolean).join(" · ")}</p>
    </div>
    <${FairnessBadge} notes=${notes} unit="hand" onClick=${() => room.open("shuffle")} />
    ${
      room.may(command) &&
      number > 0 &&
      phase !== "over" &&
      html`<${IconButton} icon=${paused ? "play" : "pause"} label=${paused ? "Resume" : "Pause after this hand"} onClick=${() => room.send(command)} />`
    }
    <${IconButton} icon="history" label="History" onClick=${() => room.open("history")} />
    <${IconButton}
      icon=${options.format === "cash" ? "chart" : "trophy"} label=${resultsTitle(room.state.table)}
      onClick=${() => room.open("results")}
    />
  </div>`;
}
