import { useEffect, useRef } from "preact/hooks";
import { announce } from "../ui/announce.js";

/** Counts the messages that came while the chat was shut, and reads them out. @param {import("./types.js").Room<any>} room @param {boolean} chatting */
export function useUnread({ state, me }, chatting) {
  const latest = state.chat.at(-1)?.id ?? -1;
  const read = useRef(latest);
  const heard = useRef(latest);
  /** @param {number} id */
  const since = (id) => state.chat.filter((message) => message.id > id && message.member !== me);
  if (chatting) read.current = latest;
  useEffect(() => {
    if (!chatting) for (const { name, text } of since(heard.current)) announce(`${name} says: ${text}`);
    heard.current = latest;
  }, [latest]);
  return since(read.current).length;
}
