import { classes, html } from "../ui/html.js";
import { useKeys } from "../ui/keys.js";
import { useProjector } from "../ui/useProjector.js";
import { LiveView } from "./live/LiveView.js";
import { useSpokenUpdates } from "./live/useSpokenUpdates.js";
import { Replay } from "./report/Replay.js";
import { FinalResults } from "./report/Results.js";
import { useFocusedView } from "./views/useFocusedView.js";
import { useLastResult } from "./views/useLastResult.js";
import { usePreference } from "./views/usePreference.js";
import { useReplayLink } from "./views/useReplayLink.js";
import { ViewButtons } from "./views/ViewButtons.js";

/** The tournament as it is played, a replay of one game, or the report. @param {{room: import("./types.js").Room}} props */
export function Tournament({ room }) {
  const { table } = room.state;
  const { replayed, awaited } = useReplayLink(table.played);
  const [projecting, toggleProjector] = useProjector();
  const [cardsHidden, toggleCards] = usePreference("covered");
  const done = table.phase === "done";
  const lastResult = useLastResult(table);
  const view = replayed ? "replay" : done && !lastResult ? "results" : "live";
  const element = useFocusedView(view);
  useKeys({ f: toggleProjector, h: toggleCards });
  useSpokenUpdates(table, cardsHidden, view === "live");

  const buttons = html`<${ViewButtons}
    cardsHidden=${cardsHidden} onHide=${view !== "results" && toggleCards} projecting=${projecting} onProject=${toggleProjector}
    standings=${view === "live"}
  />`;
  const views = {
    live: () =>
      html`<${LiveView} room=${room} cardsHidden=${cardsHidden} projecting=${projecting} awaited=${awaited}>${buttons}<//>`,
    replay: () => html`<${Replay}
      routes=${room} number=${replayed} played=${table.played} done=${done} hidden=${table.hidden} cardsHidden=${cardsHidden}
    >${buttons}<//>`,
    results: () => html`<${FinalResults} routes=${room} awaited=${awaited}>${buttons}<//>`,
  };
  return html`<div ref=${element} class=${classes("tournament", projecting && "projector")}>
    ${projecting && html`<h1 class="visually-hidden">${room.state.options.title || "Poker tournament"}</h1>`}
    ${views[view]()}
  </div>`;
}
