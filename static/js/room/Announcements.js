import { useEffect, useRef, useState } from "preact/hooks";
import { announce } from "../ui/announce.js";
import { Dialog } from "../ui/Dialog.js";
import { html } from "../ui/html.js";
import { useInterval } from "../ui/timers.js";
import { useFetched } from "../ui/useFetched.js";

/** @typedef {import("./types.js").Announcement} Announcement */

const SHOWN_MS = 12_000;
const RECENT_SECONDS = 120;

/** What the person concerned is told as well. @type {Record<string, string>} */
const FOR_ME = {
  host_changed: "You are now the host.",
  stand_in: "That is you, until the host is back.",
};

/** @param {Announcement} announcement @param {string} me */
const wording = ({ kind, text, member }, me) => (member === me && FOR_ME[kind] ? `${text} ${FOR_ME[kind]}` : text);

/** Kinds that say how one thing stands, so that only the latest of them is true. */
const SUBJECTS = [/^(host_|stand_in)/, /^(un)?locked$/, /^(paused|resumed|finishing)$/, /^run_/];

/** Others that come at one moment all stand. @param {Announcement} later @param {Announcement} earlier */
const outdates = (later, earlier) =>
  SUBJECTS.some((subject) => subject.test(later.kind) && subject.test(earlier.kind))
    ? later.id > earlier.id
    : later.time > earlier.time && (later.member ? later.member === earlier.member : later.kind === earlier.kind);

/**
 * Shows and reads out what is new. It lies over the room's title and is never taller than the header, so that it
 * moves no button and hides no card. The latest comes first, and a press on one that is cut short opens the list.
 * @param {{room: import("./types.js").Room<any>, covered: boolean}} props
 */
export function LatestAnnouncements({ room, covered }) {
  const all = room.state.announcements;
  const latest = all.at(-1)?.id ?? 0;
  const [seen, setSeen] = useState(() => all.filter(({ time }) => time < room.now() - RECENT_SECONDS).at(-1)?.id ?? 0);
  const heard = useRef(seen);
  useEffect(() => {
    for (const one of all) if (one.id > heard.current) announce(wording(one, room.me), { overDialog: true });
    heard.current = latest;
  }, [latest]);
  const ms = !covered && seen !== latest && SHOWN_MS;
  useInterval(() => document.hidden || setSeen(latest), ms, [latest, covered, seen]);

  const shown = all
    .filter((one) => one.id > seen && !all.some((later) => outdates(later, one)))
    .sort((a, b) => b.time - a.time);
  /** @param {{currentTarget: HTMLElement}} event */
  const dismiss = ({ currentTarget: { firstElementChild: text } }) => {
    if (text && text.scrollHeight > text.clientHeight + 1) room.open("announcements");
    setSeen(latest);
  };
  if (shown.length === 0) return null;
  return html`<aside class="announcement" aria-label="Announcement" onClick=${dismiss}>
    <p>${shown.map((one) => wording(one, room.me)).join(" ")}</p>
  </aside>`;
}

/** @param {{room: import("./types.js").Room<any>, close: () => void}} props */
export function Announcements({ room, close }) {
  const recent = room.state.announcements;
  /** @type {Announcement[]} */
  const all = useFetched(() => room.insist("announcements"), [recent.at(-1)?.id]).reply?.announcements ?? recent;
  /** @param {number} time */
  const clock = (time) => new Date(time * 1000).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  return html`<${Dialog} title="Announcements" onClose=${close}>
    ${
      all.length === 0
        ? html`<p class="muted">Nothing yet. Changes of rules or of host are listed here.</p>`
        : html`<ul class="announcements">
            ${[...all].reverse().map(({ id, time, text }) => html`<li key=${id}><small class="block">${clock(time)}</small> ${text}</li>`)}
          </ul>`
    }
  <//>`;
}
