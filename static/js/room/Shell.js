import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../ui/announce.js";
import { Dialog } from "../ui/Dialog.js";
import { html } from "../ui/html.js";
import { IconButton } from "../ui/Icon.js";
import { lazy } from "../ui/lazy.js";
import { useMedia } from "../ui/useMedia.js";
import { Announcements, LatestAnnouncements } from "./Announcements.js";
import { Chat } from "./Chat.js";
import { Header } from "./Header.js";
import { Invite } from "./Invite.js";
import { Menu } from "./Menu.js";
import { People } from "./People.js";
import { Rename } from "./Rename.js";
import { Settings } from "./Settings.js";
import { setTitle } from "./title.js";
import { useLasting } from "./useLasting.js";
import { useOutbox } from "./useOutbox.js";
import { useUnread } from "./useUnread.js";
import { useWakeLock } from "./useWakeLock.js";

/** @type {Record<string, import("./types.js").Part>} */
const PANELS = {
  announcements: Announcements,
  invite: Invite,
  menu: Menu,
  people: People,
  rename: Rename,
  seatGiven: lazy(async () => (await import("./SeatGiven.js")).SeatGiven),
  settings: Settings,
  transfer: lazy(async () => (await import("./Transfer.js")).Transfer),
};

/**
 * Everything around the table.
 * @param {{kind: import("./types.js").Kind, presence: Omit<import("./types.js").Room<any>, "open">}} props
 */
export function Shell({ kind, presence }) {
  const [panel, setPanel] = useState("");
  const [chatting, setChatting] = useState(false);
  const docked = useMedia("(min-width: 1000px)");
  /** @type {import("./types.js").Room<any>} */
  const room = { ...presence, open: setPanel };
  const heading = room.state.options.title || kind.name;
  const unread = useUnread(room, chatting);
  const lost = useLasting(!room.online, 700);
  // The sign stays up through the moment between giving up on an answer and reconnecting.
  const wasWaiting = useRef(false);
  if (room.online) wasWaiting.current = room.waiting;
  const unanswered = wasWaiting.current;
  const Panel = PANELS[panel] ?? kind.panels?.[panel];
  const closeChat = () => {
    setChatting(false);
    document.getElementById("chat-button")?.focus();
  };

  const outbox = useOutbox(room);
  const covered = Boolean(Panel) || (chatting && !docked);

  const seated = Boolean(kind.players?.(room.state).some(({ member }) => member === room.me));
  useWakeLock(seated);
  useEffect(() => setTitle({ room: heading }), [heading]);
  const seatGiven = room.me in room.state.given_seats;
  useEffect(() => void (seatGiven && !seated && setPanel("seatGiven")), [seatGiven]);
  useEffect(() => (lost ? () => announce("Connected again.") : undefined), [lost]);

  const chat = html`<${Chat} room=${room} outbox=${outbox} />`;
  return html`<div class="room" data-online=${String(room.online)}>
    <${Header}
      kind=${kind} room=${room} heading=${heading} unread=${unread} chatting=${chatting}
      onChat=${() => setChatting(!chatting)}
    />
    <${LatestAnnouncements} room=${room} covered=${covered} />
    <main class="stage"><${kind.Table} room=${room} /></main>
    ${
      chatting &&
      (docked
        ? html`<aside class="chat-dock" aria-label="Chat" onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && closeChat()}>
            <div class="spread dialog-head"><h2>Chat</h2><${IconButton} icon="close" label="Close chat" onClick=${closeChat} /></div>
            ${chat}
          </aside>`
        : html`<${Dialog} title="Chat" class="chat-sheet" onClose=${closeChat}>${chat}<//>`)
    }
    ${Panel && html`<${Panel} key=${panel} kind=${kind} room=${room} close=${() => setPanel("")} />`}
    ${
      (lost || unanswered) &&
      html`<div class="banner reconnecting" role="alert">
        <span class="spinner" />
        ${
          room.online
            ? html`<span><strong>No answer yet…</strong> Your connection may be down. Trying to reach the server.</span>`
            : html`<span><strong>Reconnecting…</strong> Your place is kept. There is no need to reload.</span>`
        }
      </div>`
    }
  </div>`;
}
