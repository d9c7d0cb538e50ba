import { useState } from "preact/hooks";
import { AgentName } from "../../poker/AgentName.js";
import { AgentPicker } from "../../poker/agents/AgentPicker.js";
import { Invitation } from "../../poker/agents/Invitation.js";
import { Confirm } from "../../ui/Confirm.js";
import { Dialog } from "../../ui/Dialog.js";
import { plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { tournamentBegun } from "../seats.js";

/** @typedef {import("../types.js").Room} Room */

/** @param {{room: Room, seat: import("../types.js").Seat}} props */
function SeatedAgent({ room, seat }) {
  const remove = () => room.send("remove_agent", { seat: seat.seat });
  const button = { class: "button small", "aria-label": `Remove ${seat.name}` };
  return html`<li>
    <${AgentName} seat=${seat.seat} agent=${seat.name} />
    ${
      tournamentBegun(room.state.table)
        ? html`<${Confirm} action="Remove" question="Remove this agent?" consequence="It is out of the tournament for good." onConfirm=${remove} ...${button} />`
        : html`<button onClick=${remove} ...${button}>Remove</button>`
    }
    ${seat.error && html`<small class="error">${seat.error}</small>`}
  </li>`;
}

/** The host's way to seat and remove agents. With `seat`, it is for that seat alone. @param {{room: Room, seat?: number, close: () => void}} props */
export function AgentsPanel({ room, seat, close }) {
  const { table } = room.state;
  const agents = table.seats.filter(({ kind, left }) => kind !== "person" && !left);
  const taken = table.seats.map((each) => each.seat);
  const free = table.takes_entries ? table.options.seats - table.seats.length : 0;
  const [inviting, setInviting] = useState(/** @type {number | null} */ (null));
  const remote = agents.flatMap(({ seat, name, remote, invitation_id }) =>
    remote ? [{ seat, agent: name, status: String(remote), invitation_id }] : [],
  );
  const draft = inviting !== null && !taken.includes(inviting);
  if (draft)
    remote.push({ seat: inviting, agent: `Seat ${inviting + 1}`, status: "uninvited", invitation_id: undefined });
  const firstFree = [seat ?? 0, ...Array(table.options.seats).keys()].find((number) => !taken.includes(number));
  /** @param {string} agent */
  const add = async (agent) => {
    const { ok } = await room.send("add_agent", { agent, seat: seat === undefined ? undefined : firstFree });
    if (ok && seat !== undefined) close();
  };
  const vacancies = !table.takes_entries
    ? "The tournament has begun, so nobody can join."
    : `${plural(free, "seat")} free.`;
  return html`<${Dialog} title=${seat === undefined ? "Agents" : `An agent for seat ${seat + 1}`} onClose=${close}>
    <p class="muted" role="status">${vacancies}</p>
    <${AgentPicker} lineup=${agents.map(({ name }) => name.replace(/ \d+$/, ""))} full=${free === 0} onPick=${add} />
    ${
      seat === undefined &&
      agents.length > 0 &&
      html`<h3>At the table</h3>
        <ul class="column seated-agents">${agents.map((agent) => html`<${SeatedAgent} key=${agent.seat} room=${room} seat=${agent} />`)}</ul>`
    }
    <h3>Remote agents</h3>
    <p class="muted">An author runs the agent on their own computer, with a command that you send them.</p>
    ${remote.length > 0 && html`<ul class="column invitations">${remote.map((each) => html`<${Invitation} key=${each.seat} room=${room} remote=${each} />`)}</ul>`}
    ${free > 0 && !draft && html`<button class="button" onClick=${() => setInviting(firstFree ?? null)}>Open a seat to a remote agent</button>`}
  <//>`;
}
