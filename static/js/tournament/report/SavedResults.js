import { html } from "../../ui/html.js";
import { Pending } from "../../ui/Pending.js";
import { useTimeout } from "../../ui/timers.js";
import { useFocusedView } from "../views/useFocusedView.js";
import { usePreference } from "../views/usePreference.js";
import { useReplayLink } from "../views/useReplayLink.js";
import { ViewButtons } from "../views/ViewButtons.js";
import { Replay } from "./Replay.js";
import { Results, useReport } from "./Results.js";

const REFRESH_MS = 5000;

/** The report and replays of a closed or locked room, which need no connection to it. @param {import("../types.js").Routes} routes */
export function SavedResults(routes) {
  const fetched = useReport(routes);
  const inPlay = fetched.reply?.seed_text === null;
  useTimeout(fetched.retry, inPlay && REFRESH_MS, [fetched.reply, fetched.problem]);
  const played = fetched.reply?.games ?? 0;
  const { replayed, awaited } = useReplayLink(played);
  const [cardsHidden, toggleCards] = usePreference("covered");
  const element = useFocusedView(replayed ? "replay" : "results");
  if (!fetched.reply) return html`<${Pending} ...${fetched} />`;
  return html`<div ref=${element} class=${replayed ? "saved-replay" : "saved-results"}>
    <div class="tournament">
      ${
        replayed
          ? html`<${Replay} routes=${routes} number=${replayed} played=${played} done cardsHidden=${cardsHidden}>
              <${ViewButtons} cardsHidden=${cardsHidden} onHide=${toggleCards} />
            <//>`
          : html`<${Results} routes=${routes} fetched=${fetched} awaited=${awaited} />`
      }
    </div>
  </div>`;
}
