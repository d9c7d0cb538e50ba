import { classes, html } from "../ui/html.js";
import { useKeys } from "../ui/keys.js";
import { Broadcast } from "./live/Broadcast.js";
import { useNews } from "./live/useNews.js";
import { Replay } from "./report/Replay.js";
import { Results } from "./report/Results.js";
import { useFocusedView } from "./useFocusedView.js";
import { useLastLook } from "./useLastLook.js";
import { usePreference } from "./usePreference.js";
import { useProjector } from "./useProjector.js";
import { useReplayLink } from "./useReplayLink.js";
import { ViewButtons } from "./ViewButtons.js";

/** The tournament as it is played, a replay of one game, or the report. @param {{room: import("./types.js").Room}} props */
export function Tournament({ room }) {
  const { table } = room.state;
  const replayed = useReplayLink(table.played);
  const [projecting, toggleProjector] = useProjector();
  const [covered, toggleCovered] = usePreference("covered");
  const done = table.phase === "done";
  const lastLook = useLastLook(table);
  const view = replayed ? "replay" : done && !lastLook ? "results" : "broadcast";
  const element = useFocusedView(view);
  useKeys({ f: toggleProjector, h: toggleCovered });
  useNews(table, covered, view === "broadcast");

  const buttons = html`<${ViewButtons}
    covered=${covered} onCover=${view !== "results" && toggleCovered} projecting=${projecting} onProject=${toggleProjector}
    standings=${view === "broadcast"}
  />`;
  const views = {
    broadcast: () => html`<${Broadcast} room=${room} covered=${covered} projecting=${projecting}>${buttons}<//>`,
    replay: () => html`<${Replay}
      routes=${room} number=${replayed} played=${table.played} done=${done} hidden=${table.hidden} covered=${covered}
    >${buttons}<//>`,
    results: () => html`<${Results} routes=${room}>${buttons}<//>`,
  };
  return html`<div ref=${element} class=${classes("tv", projecting && "projector")}>
    ${projecting && html`<h1 class="visually-hidden">${room.state.options.title || "Poker tournament"}</h1>`}
    ${views[view]()}
  </div>`;
}
