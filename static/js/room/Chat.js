import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Form, typed } from "../ui/Form.js";
import { classes, html } from "../ui/html.js";
import { IconButton } from "../ui/Icon.js";
import { NameField } from "./NameField.js";

/** @param {{room: import("./types.js").Room<any>}} props */
function Composer({ room }) {
  const [name, setName] = useState(room.suggestedName);
  const [text, setText] = useState("");
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => box.current?.querySelector("input")?.focus(), [!room.name]);
  /** @param {Event} event */
  const say = async (event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await room.send("chat", { text })).ok) setText((since) => since || text);
  };
  return html`<div ref=${box}>
    ${
      room.name
        ? html`<form class="inline-form" onSubmit=${say}>
            <input
              aria-label="Message" placeholder="Say something" maxlength="300" dir="auto" autocomplete="off"
              enterkeyhint="send" autofocus value=${text} onInput=${typed(setText)}
            />
            <${IconButton} type="submit" icon="send" label="Send" />
          </form>`
        : html`<${Form} action="Join the chat" onSubmit=${() => room.rename(name)}>
            <${NameField} name=${name} onChange=${setName} autofocus />
          <//>`
    }
  </div>`;
}

/** @param {{room: import("./types.js").Room<any>}} props */
export function Chat({ room }) {
  const { chat, options } = room.state;
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  const noteScroll = () => {
    const list = log.current;
    if (list) following.current = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  };
  useLayoutEffect(() => {
    // A sheet has no height until it has opened, which is after this effect.
    if (following.current) requestAnimationFrame(() => log.current?.scrollTo(0, log.current.scrollHeight));
  }, [chat.at(-1)?.id]);
  return html`<div class="chat">
    <div class="chat-log" ref=${log} role="log" aria-label="Messages" tabindex="0" onScroll=${noteScroll}>
      ${chat.length === 0 && html`<p class="chat-empty muted">No messages yet. Everyone in the room can read them.</p>`}
      ${chat.map(
        ({ id, member, name, text }) => html`<p key=${id} class=${classes("message", member === room.me && "mine")}>
          <bdi class="message-name">${name}</bdi> <bdi>${text}</bdi>
        </p>`,
      )}
    </div>
    ${options.chat ? html`<${Composer} room=${room} />` : html`<p class="muted">The host has turned chat off.</p>`}
  </div>`;
}
