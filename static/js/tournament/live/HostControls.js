import { Confirm } from "../../ui/Confirm.js";
import { typed } from "../../ui/Form.js";
import { plural } from "../../ui/format.js";
import { classes, html } from "../../ui/html.js";
import { Icon, IconButton } from "../../ui/Icon.js";
import { useKeys } from "../../ui/keys.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 10, 100];

/** @param {{room: import("../types.js").Room}} props */
export function HostControls({ room }) {
  const { phase, speed, played, options } = room.state.table;
  const [command, label] =
    phase === "running" ? ["pause", "Pause"] : phase === "paused" ? ["resume", "Resume"] : ["start", "Start"];
  const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
  const over = phase === "done";
  const toggle = () => over || room.send(command);
  /** The first click of a double click has changed what this button does. @param {MouseEvent} event */
  const press = (event) => event.detail > 1 || toggle();
  const step = () => over || room.send("step");
  const endGame = () => over || room.send("step", { game: true });
  /** @param {number | undefined} factor */
  const setSpeed = (factor) => factor && room.send("speed", { factor });
  /** @param {number} notches */
  const shift = (notches) => () => setSpeed(speeds[speeds.indexOf(speed) + notches]);
  useKeys({ " ": toggle, ArrowRight: step, n: endGame, "+": shift(1), "=": shift(1), "-": shift(-1) });

  return html`<div class=${classes("row transport", over && "over")} role="group" aria-label="Host controls">
    <button class="button primary" onClick=${press}><${Icon} name=${phase === "running" ? "pause" : "play"} />${label}</button>
    <${IconButton} icon="step" label="Step" onClick=${step} />
    <${IconButton} icon="skip" label="To the end of the game" onClick=${endGame} />
    <select aria-label="Speed" title="Speed" value=${speed} onChange=${typed((text) => setSpeed(Number(text)))}>
      ${speeds.map((factor) => html`<option key=${factor} value=${factor}>${factor}×</option>`)}
    </select>
    <${Confirm}
      class="button" action="Finish" question="Skip to the end?" onConfirm=${() => room.send("finish")}
      consequence="The rest, up to ${plural(options.games - played, "game")}, is played at once, and everyone sees the report. Any game can be replayed afterwards."
    />
  </div>`;
}
