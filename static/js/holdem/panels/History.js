import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { finishedHands } from "../seats.js";
import { HandList } from "./HandList.js";
import { Replay } from "./Replay.js";
import { turnReminder } from "./turnReminder.js";

/** @typedef {{room: import("../types.js").Room, close: () => void}} Props */

/** @param {Props & {first?: number}} props */
export function HistoryPanel({ room, close, first }) {
  const { table } = room.state;
  const [number, setNumber] = useState(first);
  const played = finishedHands(table);
  const reminder = turnReminder(room, close);
  if (!number) {
    return html`<${Dialog} key="list" title="History" onClose=${close}>
      <${HandList} routes=${room} me=${room.me} played=${played} onOpen=${setNumber} />
    <//>`;
  }
  return html`<${Dialog} key="replay" title="Replay of hand ${amount(number)}" class="replay-dialog" onClose=${close}>
    <${Replay} routes=${room} me=${room.me} number=${number} played=${played} size=${table.options.seats} hints=${table.options.hints} onOpen=${setNumber}>
      ${reminder || html`<button class="button small" onClick=${() => setNumber(undefined)}><${Icon} name="history" />All hands</button>`}
    <//>
  <//>`;
}

/** @param {Props} props */
export function LastHandPanel(props) {
  return html`<${HistoryPanel} first=${finishedHands(props.room.state.table)} ...${props} />`;
}
