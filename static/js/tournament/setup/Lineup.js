import { useRef, useState } from "preact/hooks";
import { AgentName, SeatMark } from "../../poker/AgentName.js";
import { AgentPicker } from "../../poker/agents/AgentPicker.js";
import { typed } from "../../ui/Form.js";
import { plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon, IconButton } from "../../ui/Icon.js";
import { named } from "./draft.js";

/** @param {string[]} taken */
function remoteName(taken) {
  let number = 1;
  while (taken.includes(`Remote ${number}`)) number++;
  return `Remote ${number}`;
}

/** @param {{draft: import("./draft.js").Draft, onChange: (fields: Partial<import("./draft.js").Draft>) => void, amending?: boolean}} props */
export function Lineup({ draft, onChange, amending }) {
  const { lineup, remote } = draft;
  const [picking, setPicking] = useState(false);
  const picker = useRef(/** @type {HTMLElement | null} */ (null));
  const most = draft.described.most_seats;
  const full = named(draft) >= most;
  const free = Math.min(most, Number(draft.agents)) - named(draft);
  /** @param {"lineup" | "remote"} list @param {number} index */
  const remover = (list, index) => {
    const remove = () => {
      onChange({ [list]: draft[list].filter((_, other) => other !== index) });
      picker.current?.focus({ preventScroll: true });
    };
    return html`<${IconButton} icon="close" label="Remove ${draft[list][index]}" onClick=${remove} />`;
  };
  /** @param {number} index */
  const renamer = (index) =>
    typed((text) => onChange({ remote: remote.map((name, at) => (at === index ? text : name)) }));
  return html`<fieldset class="column lineup">
    <legend>Line-up</legend>
    <div class="row">
      <button type="button" class="button small" ref=${picker} aria-expanded=${picking} onClick=${() => setPicking(!picking)}>
        <${Icon} name="people" />Choose agents
      </button>
      <button
        type="button" class="button small" aria-disabled=${full}
        onClick=${() => full || onChange({ remote: [...remote, remoteName(remote)] })}
      ><${Icon} name="plus" />Remote seat</button>
    </div>
    ${picking && html`<${AgentPicker} lineup=${lineup} full=${full} onPick=${(/** @type {string} */ name) => onChange({ lineup: [...lineup, name] })} />`}
    ${
      named(draft) > 0 &&
      html`<ol class="lineup-seats">
        ${lineup.map((name, index) => html`<li><${AgentName} seat=${index} agent=${name} />${remover("lineup", index)}</li>`)}
        ${remote.map(
          (name, index) => html`<li>
            <${SeatMark} seat=${lineup.length + index} />
            <input required dir="auto" aria-label="Name of remote seat ${index + 1}" value=${name} onInput=${renamer(index)} />
            ${remover("remote", index)}
          </li>`,
        )}
      </ol>`
    }
    <small role="status">
      ${free > 0 ? `Built-in agents take the ${named(draft) ? "other " : ""}${free > 1 ? plural(free, "seat") : "seat"}.` : full && (named(draft) > most ? `This game has only ${most} seats: remove some.` : "The table is full.")}
      ${remote.length > 0 && " Each remote seat gets an invitation in the room, for an agent that runs on its author’s computer."}
      ${amending && remote.length > 0 && " A seat that you rename keeps its invitation. One that you remove loses it."}
    </small>
  </fieldset>`;
}
