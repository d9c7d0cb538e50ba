import { useState } from "preact/hooks";
import { Brand } from "../ui/Brand.js";
import { html } from "../ui/html.js";
import { Icon, IconButton } from "../ui/Icon.js";
import { Name } from "../ui/Name.js";
import { muted, setMuted } from "../ui/sound.js";

/**
 * @param {{kind: import("./types.js").Kind, room: import("./types.js").Room<any>, heading: string, unread: number,
 *   chatting: boolean, onChat: () => void}} props
 */
export function Header({ kind, room, heading, unread, chatting, onChat }) {
  const [, redraw] = useState({});
  const { state } = room;
  const toggleSound = () => {
    setMuted(!muted());
    redraw({});
  };
  return html`<header class="spread bar room-bar">
    <${Brand} />
    <div class="room-name">
      <h1 class="one-line"><${Name} name=${heading} /></h1>
      <p>
        <span class="room-code">${state.code}</span>
        ${room.isStandIn && html`<span>Standing in</span>`}
        ${state.locked && html`<span><${Icon} name="lock" /><span class="wide-text">Locked</span></span>`}
        ${state.spectators > 0 && html`<span><${Icon} name="eye" />${state.spectators}<span class="wide-text">${" watching"}</span></span>`}
      </p>
    </div>
    <a class="icon-button" href=${kind.rulesLink(state)} target="_blank" aria-label="Rules" title="Rules">
      <${Icon} name="book" />
    </a>
    <button class="button small invite-button" onClick=${() => room.open("invite")}>
      <${Icon} name="invite" /><span class="wide-text">Invite</span>
    </button>
    <${IconButton} class="wide-only" icon=${muted() ? "muted" : "sound"} label="Mute" pressed=${muted()} onClick=${toggleSound} />
    <${IconButton} class="wide-only" icon="people" label="People" onClick=${() => room.open("people")} />
    ${
      state.options.chat &&
      html`<${IconButton} id="chat-button" icon="chat" label=${unread ? `Chat, ${unread} unread` : "Chat"} pressed=${chatting} onClick=${onChat}>
        ${unread > 0 && html`<span class="unread" data-count=${unread} />`}
      <//>`
    }
    <${IconButton} icon="menu" label="Menu" onClick=${() => room.open("menu")} />
  </header>`;
}
