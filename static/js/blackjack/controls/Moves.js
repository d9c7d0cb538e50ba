import { ActionButton } from "../../ui/ActionButton.js";
import { classes, html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { expected } from "../coach/useAdvice.js";

/** Each move's label and key, under the coach's name for it. @type {Record<string, string[]>} */
const MOVES = {
  hit: ["Hit", "H"],
  stand: ["Stand", "S"],
  double: ["Double", "D"],
  split: ["Split", "P"],
  surrender: ["Surrender", "R"],
  insure: ["Insure", "Y"],
  decline: ["No insurance", "N"],
};

/**
 * @param {{room: import("../types.js").Room, table: import("../types.js").Table, mine: import("../types.js").Seat,
 *   advice: import("../types.js").Advice | null}} props
 */
export function Moves({ room, table: { turn, rules, options, active_hand }, mine, advice }) {
  const insuring = mine.moves.includes("insure");
  const legal = insuring ? ["decline", "insure"] : mine.moves;
  const first = insuring ? legal : ["hit", "stand"];
  const others =
    rules === "casino" && !insuring ? ["double", "split", ...(options.surrender ? ["surrender"] : [])] : [];
  // After a split, a press that was meant for one hand must not land on the next.
  const meaning = mine.hands.length > 1 ? active_hand : undefined;
  /** @param {string} move */
  const make = (move) =>
    insuring ? room.send("insure", { turn, take: move === "insure" }) : room.send(move, { turn });

  /** @param {string} move */
  const button = (move) => {
    const value = advice?.returns[move];
    const best = advice?.best === move;
    return html`<${ActionButton}
      key=${move} class=${classes(move, best && "best")} shortcut=${MOVES[move][1]} main=${move === first[0] || undefined}
      off=${!legal.includes(move)} meaning=${meaning} onPress=${() => make(move)}
    >
      <span>
        ${MOVES[move][0]}
        ${value !== undefined && html` <span class="worth">${best && html`<${Icon} name="check" /><span class="best-word">${"Best "}</span>`}${expected(value)}</span>`}
      </span>
    <//>`;
  };
  return html`<div class="control-rows">
    <div class="control-row main">${first.map(button)}</div>
    ${others.length > 0 && html`<div class="control-row more">${others.map(button)}</div>`}
  </div>`;
}
