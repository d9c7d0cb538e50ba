import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.js";
import { html } from "../../ui/html.js";
import { useListener } from "../../ui/useListener.js";
import { Downloads } from "../report/Downloads.js";
import { GameList } from "../report/GameList.js";
import { useOverview } from "../report/useOverview.js";

/** @param {{room: import("../types.js").Room, close: () => void}} props */
export function GamesDialog({ room, close }) {
  const { table } = room.state;
  // The list holds still while it is read, however fast the tournament goes on.
  const [played] = useState(table.played);
  const overview = useOverview(room);
  useListener(["hashchange"], close);
  return html`<${Dialog} title="Finished games" wide onClose=${close}>
    ${
      played > 0
        ? html`<${GameList} routes=${room} played=${played} around=${played} />
            <${Downloads} routes=${room} overview=${overview} />`
        : html`<p class="muted">No game has finished yet. Each will be listed here, to replay or download.</p>`
    }
  <//>`;
}
