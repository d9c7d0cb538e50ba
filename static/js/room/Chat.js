import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Form, submitted, typed } from "../ui/Form.js";
import { classes, html } from "../ui/html.js";
import { IconButton } from "../ui/Icon.js";
import { NameField } from "./NameField.js";
import { useLasting } from "./useLasting.js";

/** @typedef {{room: import("./types.js").Room<any>, outbox: ReturnType<typeof import("./useOutbox.js").useOutbox>}} Props */

/** It stays when chat is turned off, so that letters still being typed do not reach the table. @param {Props} props */
function Composer({ room, outbox }) {
  const [name, setName] = useState(room.suggestedName);
  const allowed = room.state.options.chat;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => box.current?.querySelector("input")?.focus(), [!room.name]);
  return html`<div ref=${box}>
    ${
      room.name
        ? html`<form class="inline-form" onSubmit=${submitted(() => allowed && outbox.send())}>
            <input
              aria-label="Message" placeholder="Say something" maxlength="300" dir="auto" autocomplete="off"
              enterkeyhint="send" autofocus readonly=${!allowed} value=${outbox.draft} onInput=${typed(outbox.setDraft)}
            />
            <${IconButton} type="submit" icon="send" label="Send" aria-disabled=${!allowed} />
          </form>`
        : html`<${Form} action="Join the chat" onSubmit=${() => room.rename(name)}>
            <${NameField} name=${name} onChange=${setName} autofocus />
          <//>`
    }
  </div>`;
}

/** @param {Props} props */
export function Chat({ room, outbox }) {
  const { chat, options } = room.state;
  const delayed = useLasting(outbox.unsent.length > 0, 700);
  const unsent = outbox.unsent.filter(
    ({ text, seq }) => !chat.some((said) => said.member === room.me && said.id > seq && said.text === text.trim()),
  );
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  const noteScroll = () => {
    const list = log.current;
    if (list) following.current = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  };
  useLayoutEffect(() => {
    // A sheet has no height until it has opened, which is after this effect.
    if (following.current) requestAnimationFrame(() => log.current?.scrollTo(0, log.current.scrollHeight));
  }, [chat.at(-1)?.id, delayed]);
  return html`<div class="chat">
    <div class="chat-log" ref=${log} role="log" aria-label="Messages" tabindex="0" onScroll=${noteScroll}>
      ${chat.length === 0 && html`<p class="chat-empty muted">No messages yet. Everyone in the room can read them.</p>`}
      ${chat.map(
        ({ id, member, name, text }) => html`<p key=${id} class=${classes("message", member === room.me && "mine")}>
          <bdi class="message-name">${name}</bdi> <bdi>${text}</bdi>
        </p>`,
      )}
      ${delayed && unsent.map(({ key, text }) => html`<p key=${key} class="unsent"><bdi>${text}</bdi> <small>Sending…</small></p>`)}
    </div>
    <div>
      ${!options.chat && html`<p class="muted">The host has turned chat off.</p>`}
      <${Composer} key="composer" room=${room} outbox=${outbox} />
    </div>
  </div>`;
}
