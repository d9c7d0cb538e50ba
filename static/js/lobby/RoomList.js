import { Card } from "../ui/Card.js";
import { capital, plural } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { Name } from "../ui/Name.js";
import { KINDS } from "./kinds.js";

/**
 * @typedef {{code: string, game?: string, title?: string | null, password?: boolean, locked?: boolean, closed?: boolean,
 *   people?: number, players?: number, away?: number, seats?: number, agents?: number, rules?: string, variant?: string,
 *   format?: string, phase?: string}} Listing
 */

/** @param {Listing} room */
function Entry(room) {
  const { code, title, password, locked, closed, people, players = 0, away = 0, seats = 6, agents = 0 } = room;
  const { name, card, seats: seated = false } = KINDS[room.game ?? ""] ?? KINDS.blackjack;
  const hasSeats = seated && people !== undefined;
  const watching = (people ?? 0) - (hasSeats ? players : 0);
  const facts = [
    code,
    capital(room.rules ?? (hasSeats ? room.variant : room.phase) ?? ""),
    hasSeats && room.format === "tournament" && "Tournament",
    hasSeats && people > 0 && `${players} of ${seats} seats`,
    hasSeats && agents > 0 && plural(agents, "agent"),
    hasSeats && people > 0 && away > 0 && `${away} away`,
    watching > 0 && `${plural(watching, "person", "people")} watching`,
    people === 0 && "Nobody here now",
  ];
  const full = hasSeats && people > 0 && players + away + agents >= seats;
  const mark = closed ? "Closed" : locked ? "Locked" : password ? "Password" : full && "Full";
  return html`<a class="listing" href="/r/${code}">
    <span aria-hidden="true"><${Card} card=${card} /></span>
    <span class="listing-text">
      <b class="block one-line"><${Name} name=${title || name} /></b> <small>${facts.filter(Boolean).join(" · ")}</small>
    </span>
    ${mark && html`<span class="badge">${!closed && (locked || password) && html`<${Icon} name="lock" />`}${mark}</span>`}
    <${Icon} name="next" />
  </a>`;
}

/** @param {{rooms: Listing[]}} props */
export function RoomList({ rooms }) {
  return html`<ul class="listings">${rooms.map((room) => html`<li key=${room.code}><${Entry} ...${room} /></li>`)}</ul>`;
}
