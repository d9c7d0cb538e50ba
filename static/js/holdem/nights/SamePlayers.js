import { useState } from "preact/hooks";
import { Field } from "../../ui/Fields.js";
import { Form, typed } from "../../ui/Form.js";
import { isolated, signed } from "../../ui/format.js";
import { html } from "../../ui/html.js";

/** @typedef {import("./types.js").Season} Season */
/** @typedef {import("../types.js").Room} Room */

/** Enough to tell two people of one name apart. @param {Season} season @param {string} player */
function described({ totals }, player) {
  const total = totals.find((each) => each.player === player);
  return total && `${isolated(total.name)} (${signed(total.net)}, last on night ${total.last_night})`;
}

/** @param {string} first @param {string} second */
const pairInWords = (first, second) =>
  first === second ? `Two lines of ${isolated(first)}` : `${isolated(first)} and ${isolated(second)}`;

/** Two lines with one name. `room` is there for a host, who can answer. @param {{season: Season, room?: Room}} props */
export function Doubts({ season, room }) {
  return season.doubts.slice(0, 3).map(([member, other]) => {
    /** @param {string} text @param {boolean} same */
    const answer = (text, same) =>
      html`<button class="button small" onClick=${() => room?.send("same_player", { member, other, same })}>${text}</button>`;
    return html`<div class="callout row spread doubt" key="${member} ${other}">
      <span>Are ${described(season, member)} and ${described(season, other)} one person?${!room && " They count as two until the host says so."}</span>
      ${room && html`<div class="row">${answer("One person", true)}${answer("Two people", false)}</div>`}
    </div>`;
  });
}

/** The host joins any two lines, or parts them again. @param {{season: Season, room: Room}} props */
export function JoinPlayers({ season, room }) {
  const [pair, setPair] = useState({ member: "", other: "" });
  const people = season.totals.filter(({ member }) => member);
  const join = async () => {
    await room.insist("same_player", pair);
    setPair({ member: "", other: "" });
  };
  /** @param {"member" | "other"} name @param {string} label */
  const choice = (name, label) => html`<${Field}
    name=${name} label=${label} required value=${pair[name]} onInput=${typed((player) => setPair({ ...pair, [name]: player }))}
  >
    <option value="">Choose…</option>
    ${people.map(({ player }) => html`<option value=${player}>${described(season, player)}</option>`)}
  <//>`;
  return html`<details>
    <summary>One person on two lines?</summary>
    <div class="form">
      <${Form} action="Count them as one" onSubmit=${join}><div class="fields">${choice("member", "This line")}${choice("other", "And this one")}</div><//>
      ${season.answers
        .filter(({ same }) => same)
        .map(
          ({ member, other }) => html`<div class="row">
            <span>${pairInWords(season.names[member], season.names[other])} count as one.</span>
            <button class="button small" onClick=${() => room.send("same_player", { member, other, same: false })}>Separate</button>
          </div>`,
        )}
    </div>
  </details>`;
}
