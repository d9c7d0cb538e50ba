import { SEATS } from "../blackjack/hands.js";
import { Card } from "../ui/Card.js";
import { capital, plural } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";

/**
 * @typedef {{code: string, game?: string, title?: string | null, password?: boolean, locked?: boolean, people?: number,
 *   rules?: string, players?: number, phase?: string}} Listing
 */

/** @param {Listing} room */
function Entry({ code, game, title, password, locked, people, rules, players, phase }) {
  const poker = game === "poker";
  const facts = [
    code,
    capital(rules ?? phase ?? ""),
    players === undefined
      ? people !== undefined && `${plural(people, "person", "people")} watching`
      : `${players} of ${SEATS} seats`,
  ];
  return html`<a class="listing" href="/r/${code}">
    <span aria-hidden="true"><${Card} card=${poker ? "KH" : "AS"} /></span>
    <span class="listing-text">
      <b><bdi>${title || (poker ? "Poker tournament" : "Blackjack")}</bdi></b> <small>${facts.filter(Boolean).join(" · ")}</small>
    </span>
    ${(locked || password) && html`<span class="badge"><${Icon} name="lock" />${locked ? "Locked" : "Password"}</span>`}
    ${players === SEATS && !locked && !password && html`<span class="badge">Full</span>`}
    <${Icon} name="next" />
  </a>`;
}

/** @param {{rooms: Listing[]}} props */
export function RoomList({ rooms }) {
  return html`<ul class="listings">${rooms.map((room) => html`<li key=${room.code}><${Entry} ...${room} /></li>`)}</ul>`;
}
