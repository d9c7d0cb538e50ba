import { PRESENCE } from "../../poker/agents/Presence.js";
import { ChipChart } from "../../poker/chart/ChipChart.js";
import { Felt } from "../../poker/table/Felt.js";
import { plural } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { Commentary } from "../table/Commentary.js";
import { hideCards } from "../table/hideCards.js";
import { Scoreboard } from "../table/Scoreboard.js";
import { AwaitedGame } from "../views/AwaitedGame.js";
import { HostControls } from "./HostControls.js";
import { JoinCode } from "./JoinCode.js";
import { RemoteSeats } from "./RemoteSeats.js";
import { Standings } from "./Standings.js";

const NO_ANIMATION_FROM = 4;
const LABELS = { waiting: "Ready", running: "Live", paused: "Paused", done: "Over" };

/** @param {{room: import("../types.js").Room}} props */
function Opening({ room }) {
  const { options, phase, remote } = room.state.table;
  const uninvited = remote.some(({ status }) => status === "uninvited");
  const next = uninvited ? "Invite the remote agents, then start" : "Start when you are ready";
  const waiting = room.isHost ? next : "Waiting for the host to start";
  return html`<strong>${plural(options.agents, "agent")}, ${plural(options.games, "game")}</strong>
    <span>${phase === "waiting" ? waiting : "Shuffling…"}</span>`;
}

/**
 * @param {{room: import("../types.js").Room, cardsHidden: boolean, projecting: boolean, awaited: number,
 *   children: import("preact").ComponentChildren}} props
 */
export function LiveView({ room, cardsHidden, projecting, awaited, children }) {
  const { table } = room.state;
  const { options, variant, phase, finishing } = table;
  const frame = cardsHidden ? hideCards(table) : table;
  const opening = table.number === 0;
  const absent = table.remote.filter(({ status }) => opening || status !== "connected");
  const notes = Object.fromEntries(absent.map(({ seat, status }) => [seat, PRESENCE[status]]));
  const said = finishing
    ? `Playing to the end: ${plural(options.games - table.played, "game")} to go.`
    : frame.commentary || `Anyone can watch, with the link or the code ${room.code}.`;
  return html`<div class=${classes("table-view", opening && "opening")}>
    <section class=${classes("table-area", !room.isHost && "no-controls")} aria-label="Table">
      <div class="games-progress" style=${{ scale: `${table.played / options.games} 1` }} />
      <${Scoreboard}
        frame=${frame} title=${variant.title} games=${options.games} heading=${opening ? variant.title : undefined}
        note=${opening ? `${plural(options.chips, "chip")} each` : table.hidden && "Cards stay hidden until a showdown"}
      />
      ${children}
      ${room.isHost && html`<${HostControls} room=${room} />`}
      <${Felt} frame=${frame} variant=${variant} notes=${notes} brisk=${finishing || (phase === "running" && table.speed >= NO_ANIMATION_FROM)}>
        ${opening && html`<${Opening} room=${room} />`}
      <//>
      <${Commentary} label=${LABELS[phase]} live=${phase === "running"} text=${said} />
      ${awaited > 0 && html`<${AwaitedGame} number=${awaited} games=${options.games} />`}
      ${table.error && html`<p class="table-error" role="alert"><strong>The tournament has paused. </strong>${table.error.message}</p>`}
    </section>
    <div class="sidebar">
      ${table.remote.length > 0 && !projecting && html`<${RemoteSeats} room=${room} />`}
      <${Standings} room=${room} />
      <section class="chart-panel">
        <h2>Chips</h2>
        ${
          table.played > 0
            ? html`<${ChipChart} ...${table.chart} />`
            : html`<p class="chip-chart empty">The chart starts after the first game.</p>`
        }
      </section>
      ${projecting && html`<${JoinCode} room=${room} />`}
    </div>
  </div>`;
}
