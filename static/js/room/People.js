import { useState } from "preact/hooks";
import { Avatar } from "../ui/Avatar.js";
import { Confirm } from "../ui/Confirm.js";
import { Dialog } from "../ui/Dialog.js";
import { Field } from "../ui/Fields.js";
import { typed } from "../ui/Form.js";
import { amount } from "../ui/format.js";
import { HostBadge } from "../ui/HostBadge.js";
import { html } from "../ui/html.js";
import { lazy } from "../ui/lazy.js";
import { useLatest } from "../ui/useLatest.js";

/** @typedef {import("./types.js").Room<any>} Room */
/** @typedef {{member: string, name: string | null, connected: boolean, seated: boolean}} Member */

const GiveSeat = lazy(async () => (await import("./GiveSeat.js")).GiveSeat);

const PAGE = 50;
const REFRESH_MS = 500;

/** @param {{room: Room, person: Member, seat?: number, hasSeats: boolean}} props */
function Row({ room, person: { member, name: chosen, connected }, seat, hasSeats }) {
  const name = chosen ?? `Guest ${member.slice(1)}`;
  const other = member !== room.me && member !== room.state.owner;
  const [giving, setGiving] = useState(false);
  const canGive = hasSeats && chosen && !connected && room.may("give_seat") && !(member in room.state.given_seats);
  return html`<li class="row person">
    <${Avatar} name=${name} hue=${seat ?? 9} />
    <span class="row person-name">
      <bdi>${name}</bdi>
      ${member === room.me && html`<span class="badge">You</span>`}
      <${HostBadge} state=${room.state} member=${member} />
      ${!connected && html`<span class="badge">Away</span>`}
    </span>
    ${canGive && html`<button class="button small" aria-label="Give seat back: ${name}" onClick=${() => setGiving(true)}>Give seat back</button>`}
    ${giving && html`<${GiveSeat} room=${room} member=${member} name=${name} close=${() => setGiving(false)} />`}
    ${
      other &&
      room.may("kick") &&
      html`<span class="row">
        ${
          connected &&
          room.may("promote") &&
          html`<${Confirm}
            class="button small" action="Make host" aria-label="Make host: ${name}" question="Make ${name} the host?"
            consequence="You give up the host’s controls." onConfirm=${() => room.send("promote", { member })}
          />`
        }
        <${Confirm}
          class="button small danger" action="Remove" aria-label="Remove ${name}" question="Remove ${name}?"
          consequence="They leave at once and cannot come back as the same person. Lock the room to keep out newcomers too."
          onConfirm=${() => room.send("kick", { member })}
        />
      </span>`
    }
  </li>`;
}

/** @param {{kind: import("./types.js").Kind, room: Room, close: () => void}} props */
export function People({ kind, room, close }) {
  const [search, setSearch] = useState("");
  const [offset, setOffset] = useState(0);
  const version = JSON.stringify([room.state.seq, room.online, search, offset]);
  const page = useLatest(() => room.insist("people", { search, offset, limit: PAGE }), version, REFRESH_MS).reply;
  /** @type {Member[]} */
  const people = page?.people ?? [];
  const total = page?.total ?? 0;
  const seats = new Map(kind.players?.(room.state).map(({ member, seat }) => [member, seat]));
  /** @param {string} text */
  const find = (text) => {
    setSearch(text);
    setOffset(0);
  };
  /** @param {Member} person */
  const groupOf = ({ seated, connected }) =>
    seated ? (kind.playersHeading ?? "At the table") : connected ? "Watching" : "Here earlier";
  // One list, so that an open question survives its person moving to another group.
  const rows = people.flatMap((person, index) => [
    (index === 0 || groupOf(people[index - 1]) !== groupOf(person)) &&
      html`<li key=${groupOf(person)}><h3>${groupOf(person)}</h3></li>`,
    html`<${Row} key=${person.member} room=${room} person=${person} seat=${seats.get(person.member)} hasSeats=${Boolean(kind.players)} />`,
  ]);
  return html`<${Dialog} title="People" onClose=${close}>
    ${(total > PAGE || search) && html`<${Field} label="Find a person" type="search" value=${search} onInput=${typed(find)} />`}
    ${people.length > 0 ? html`<ul class="people">${rows}</ul>` : html`<p class="muted">${page ? "Nobody was found." : "Loading…"}</p>`}
    ${
      (total > PAGE || offset > 0) &&
      html`<div class="row">
        <button class="button small" disabled=${offset === 0} onClick=${() => setOffset(offset - PAGE)}>Previous</button>
        <button class="button small" disabled=${offset + PAGE >= total} onClick=${() => setOffset(offset + PAGE)}>Next</button>
        <span class="muted">${amount(offset + 1)} to ${amount(offset + people.length)} of ${amount(total)}</span>
      </div>`
    }
    <button class="button" onClick=${() => room.open("invite")}>Invite people</button>
  <//>`;
}
