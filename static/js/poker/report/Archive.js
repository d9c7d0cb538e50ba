import { html } from "../../ui/html.js";
import { Pending } from "../Pending.js";
import { useFetched } from "../useFetched.js";
import { useFocusedView } from "../useFocusedView.js";
import { usePreference } from "../usePreference.js";
import { useReplayLink } from "../useReplayLink.js";
import { ViewButtons } from "../ViewButtons.js";
import { Replay } from "./Replay.js";
import { Results } from "./Results.js";

/** A closed room's report and replays, which need no connection to it. @param {import("../types.js").Routes} routes */
export function Archive(routes) {
  const fetched = useFetched(() => /** @type {Promise<import("../types.js").Report>} */ (routes.get("report")), []);
  const played = fetched.reply?.games ?? 0;
  const replayed = useReplayLink(played);
  const [covered, toggleCovered] = usePreference("covered");
  const element = useFocusedView(replayed ? "replay" : "results");
  if (!fetched.reply) return html`<${Pending} ...${fetched} />`;
  return html`<div ref=${element} class=${replayed ? "archived-replay" : "archived-results"}>
    <div class="tv">
      ${
        replayed
          ? html`<${Replay} routes=${routes} number=${replayed} played=${played} done covered=${covered}>
              <${ViewButtons} covered=${covered} onCover=${toggleCovered} />
            <//>`
          : html`<${Results} routes=${routes} known=${fetched.reply} />`
      }
    </div>
  </div>`;
}
