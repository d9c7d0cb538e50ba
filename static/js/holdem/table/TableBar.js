import { FairnessBadge } from "../../fair/Fairness.js";
import { forcedBets } from "../../poker/wording.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { IconButton } from "../../ui/Icon.js";
import { ClockLine } from "../clock/ClockLine.js";
import { resultsTitle } from "./Results.js";

/** The hand's number, the rules in force, and the table's tools. @param {{room: import("../types.js").Room, notes: import("../../fair/DeckNotes.js").DeckNotes<any>, projecting: boolean, onProject?: () => void}} props */
export function TableBar({ room, notes, projecting, onProject }) {
  const { number, begun, night, paused, phase, options, blinds, variant, clock, requests } = room.state.table;
  const asked = room.may("approve") && requests.some(({ approved }) => !approved);
  const facts = [
    variant.title,
    blinds && forcedBets(blinds),
    options.format === "tournament" && !clock && "Tournament",
  ];
  const command = paused ? "resume" : "pause";
  return html`<div class="table-bar">
    <div class="table-facts">
      <h2>${begun ? `Hand ${amount(number)}` : number ? `Night ${amount(night.number)}` : "New table"}${paused && html` <span class="badge gold">Paused</span>`}</h2>
      <p>${facts.filter(Boolean).join(" · ")}</p>
    </div>
    ${
      requests.length > 0 &&
      html`<${IconButton} icon="people" class=${asked && "asks"} label="Waiting list (${requests.length})" onClick=${() => room.open("requests")} />`
    }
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
    ${onProject && html`<${IconButton} icon=${projecting ? "shrink" : "expand"} label=${projecting ? "Leave the projector’s view" : "Projector’s view"} onClick=${onProject} />`}
    ${clock && phase !== "over" && !projecting && html`<${ClockLine} room=${room} clock=${clock} />`}
  </div>`;
}
