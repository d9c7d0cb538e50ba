import { teacherKey } from "../../net/teacherKey.js";
import { plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { Pending } from "../../ui/Pending.js";
import { useFetched } from "../../ui/useFetched.js";
import { agentList } from "./agentList.js";

const KINDS = { folder: "From the server’s folder", "built-in": "Built in", baseline: "Baselines" };

/** @param {{lineup: string[], full: boolean, onPick: (name: string) => void}} props */
export function AgentPicker({ lineup, full, onPick }) {
  const fetched = useFetched(() => agentList(teacherKey()), []);
  if (!fetched.reply) return html`<${Pending} ...${fetched} />`;
  const { agents, rejected } = fetched.reply;
  /** @param {{name: string, description: string}} agent */
  const choice = ({ name, description }) => {
    const seats = lineup.filter((picked) => picked === name).length;
    return html`<button type="button" aria-disabled=${full} onClick=${() => full || onPick(name)}>
      <${Icon} name="plus" />
      <span><span class="visually-hidden">Add </span><bdi>${name}</bdi> <small class="block">${description}</small></span>
      ${seats > 0 && html`<span class="badge gold">${plural(seats, "seat")}</span>`}
    </button>`;
  };
  return html`<div class="agent-picker">
    ${
      rejected.length > 0 &&
      html`<details>
        <summary>${plural(rejected.length, "file")} cannot play</summary>
        <ul class="bullets">${rejected.map(({ file, reason }) => html`<li><bdi>${file}</bdi> <small class="block">${reason}</small></li>`)}</ul>
      </details>`
    }
    ${Object.entries(KINDS).map(([kind, heading]) => {
      const group = agents.filter((agent) => agent.kind === kind);
      return group.length > 0 && html`<h3>${heading}</h3>${group.map(choice)}`;
    })}
  </div>`;
}
