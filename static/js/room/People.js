import { Avatar } from "../ui/Avatar.js";
import { Dialog } from "../ui/Dialog.js";
import { plural } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Confirm } from "./Confirm.js";

/** @param {{room: import("./types.js").Room<any>, person: import("./types.js").Person}} props */
function Row({ room, person: { member, name, connected, seat } }) {
  return html`<li class="person">
    <${Avatar} name=${name} hue=${seat ?? 9} />
    <span class="person-name">
      <bdi>${name}</bdi>
      ${member === room.me && html`<span class="badge">You</span>`}
      ${member === room.state.host && html`<span class="badge gold">Host</span>`}
      ${connected === false && html`<span class="badge">Away</span>`}
    </span>
    ${
      room.isHost &&
      member !== room.me &&
      html`<span class="row">
        <${Confirm}
          class="button small" action="Make host" aria-label="Make host: ${name}" question="Make ${name} the host?"
          consequence="You give up the host’s controls." onConfirm=${() => room.send("promote", { member })}
        />
        <${Confirm}
          class="button small danger" action="Remove" aria-label="Remove ${name}" question="Remove ${name}?"
          consequence="They leave at once and cannot come back as the same person. Lock the room to keep out newcomers too."
          onConfirm=${() => room.send("kick", { member })}
        />
      </span>`
    }
  </li>`;
}

/** @param {{game: import("./types.js").Game, room: import("./types.js").Room<any>, close: () => void}} props */
export function People({ game, room, close }) {
  const { state } = room;
  const players = game.players?.(state) ?? [];
  const unlisted = state.spectators - state.watchers.length;
  // Whoever has spoken can be removed, even from a crowd too large to list.
  const listed = new Set([...players, ...state.watchers].map(({ member }) => member));
  const speakers = new Map(state.chat.filter(({ member }) => !listed.has(member)).map((said) => [said.member, said]));
  /** @param {string} title @param {import("./types.js").Person[]} people */
  const group = (title, people) =>
    people.length > 0 &&
    html`<h3>${title}</h3>
      <ul class="people">${people.map((person) => html`<${Row} key=${person.member} room=${room} person=${person} />`)}</ul>`;
  return html`<${Dialog} title="People" onClose=${close}>
    ${group("At the table", players)}
    ${group("Watching", state.watchers)}
    ${unlisted > 0 && html`<p class="muted">${plural(unlisted, state.watchers.length ? "other person" : "person", state.watchers.length ? "others" : "people")} watching.</p>`}
    ${room.isHost && group("Also in the chat", [...speakers.values()])}
    <button class="button" onClick=${() => room.open("invite")}>Invite people</button>
  <//>`;
}
