import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog.js";
import { Form } from "../../ui/Form.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { IconButton } from "../../ui/Icon.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { HandList } from "../panels/HandList.js";
import { Replay } from "../panels/Replay.js";
import { turnReminder } from "../panels/turnReminder.js";
import { finishedHands, mayStartNight } from "../seats.js";
import { NightReport } from "./NightReport.js";
import { Doubts, JoinPlayers } from "./SamePlayers.js";
import { SeasonTable } from "./SeasonTable.js";
import "../../../css/holdem/nights.css";

/** @typedef {import("./types.js").Season} Season */
/** @typedef {import("../types.js").Room} Room */
/** @typedef {import("../types.js").Routes} Routes */

/** @param {Routes} routes @param {string} [version] */
const useSeason = (routes, version) =>
  useFetched(() => /** @type {Promise<Season>} */ (routes.get("nights")), [version]);

/** Gives the dialog, if one is open, and the way to open it. @param {Routes} routes */
function useReplay(routes) {
  const [number, setNumber] = useState(0);
  const dialog =
    number > 0 &&
    html`<${Dialog} title="Replay of hand ${amount(number)}" class="replay-dialog" onClose=${() => setNumber(0)}>
      <${Replay} routes=${routes} number=${number} />
    <//>`;
  return /** @type {const} */ ([dialog, setNumber]);
}

/**
 * The latest night, with a way to the earlier ones, and the season.
 * @param {{routes: Routes, season: Season, room?: Room, version?: string, onReplay: (hand: number) => void}} props
 */
function Nights({ routes, season, room, version, onReplay }) {
  const [chosen, choose] = useState(season.count);
  if (season.count === 0) return html`<p class="muted">There is no result before the first hand.</p>`;
  const number = chosen || season.count;
  const host = room?.may("same_player") ? room : undefined;
  return html`<div class="column night">
      <div class="night-head">
        <h2 aria-live="polite">Night ${amount(number)}</h2>
        ${
          season.count > 1 &&
          html`<${IconButton} icon="back" label="Earlier night" off=${number === 1} onClick=${() => choose(number - 1)} />
            <${IconButton} icon="next" label="Later night" off=${number === season.count} onClick=${() => choose(number + 1)} />`
        }
      </div>
      <${NightReport}
        key=${number} routes=${routes} number=${number} me=${season.you ?? undefined} version=${version}
        onReplay=${onReplay}
      />
    </div>
    <section class="column night">
      <h2>Season</h2>
      <${Doubts} season=${season} room=${host} />
      <${SeasonTable} season=${season} />
      <small>Chips won or lost, with a column for each night. A win is first place in a tournament, or the best result of a cash game.</small>
      ${host && season.count > 1 && html`<${JoinPlayers} season=${season} room=${host} />`}
    </section>`;
}

/** @param {{room: Room, close: () => void}} props */
export function NightPanel({ room, close }) {
  const { table } = room.state;
  const version = JSON.stringify([
    table.night,
    table.begun,
    finishedHands(table),
    table.corrections,
    table.phase === "over",
  ]);
  const fetched = useSeason(room, version);
  const [replay, setReplay] = useReplay(room);
  return html`<${Dialog} title="Nights and season" wide onClose=${close}>
      ${turnReminder(room, close)}
      <${Pending} ...${fetched} />
      ${fetched.reply && html`<${Nights} routes=${room} room=${room} season=${fetched.reply} version=${version} onReplay=${setReplay} />`}
      ${mayStartNight(room) && html`<button class="button primary" onClick=${() => room.open("newNight")}>New night</button>`}
    <//>
    ${replay}`;
}

/** @param {{routes: Routes, season: Season}} props */
function Reopen({ routes, season }) {
  const reopen = async () => {
    await routes.post("reopen");
    location.reload();
  };
  if (season.you === season.owner) {
    return html`<${Form} action="Open the room again" onSubmit=${reopen}>
      <p>For the next night, the link, the people and the season stay the same.</p>
    <//>`;
  }
  return html`<p>The host can open this room again for the next night.</p>
    <small>A host on a new device first needs the link that <code>holecard rooms link ${routes.code}</code> prints on the server.</small>`;
}

/** What a table shows to someone who cannot enter it. @param {Routes} routes */
export function SavedResults(routes) {
  const fetched = useSeason(routes);
  const season = fetched.reply;
  const [replay, setReplay] = useReplay(routes);
  return html`${season?.may_reopen && html`<section class="panel form"><${Reopen} routes=${routes} season=${season} /></section>`}
    <section class="panel form">
      <${Pending} ...${fetched} />
      ${season && html`<${Nights} routes=${routes} season=${season} onReplay=${setReplay} />`}
    </section>
    <section class="panel form"><h2>History</h2><${HandList} routes=${routes} me=${season?.you ?? undefined} onOpen=${setReplay} /></section>
    ${replay}`;
}
