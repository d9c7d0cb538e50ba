import { useRef } from "preact/hooks";
import { Choice, Field, Toggle } from "../ui/Fields.js";
import { typed } from "../ui/Form.js";
import { html } from "../ui/html.js";

/** @typedef {import("./houseRules.js").HouseRules} HouseRules */

const TURN_SECONDS = { min: 1, max: 600, step: "any" };
const MOST_CHIPS = 1_000_000;
const RULE_SETS = [
  ["classic", "Classic", "Hit or stand. No bets."],
  ["casino", "Casino", "Play chips, doubles, splits."],
];

/** Whether the server would take the casino's number fields. @param {HouseRules} options */
function numbersAreValid({ penetration, chips, min_bet, max_bet }) {
  /** @param {number} value @param {number} least @param {number} most */
  const within = (value, least, most) => Number.isInteger(value) && value >= least && value <= most;
  return (
    within(penetration, 0, 100) && [min_bet, chips, max_bet].every((n) => within(n, Math.max(1, min_bet), MOST_CHIPS))
  );
}

/**
 * The options of a table. `playOnly` leaves out those that do not change how a hand is played or paid.
 * @param {{options: HouseRules, onChange: (options: HouseRules) => void, playOnly?: boolean}} props
 */
export function RulesFields({ options, onChange, playOnly }) {
  const { penetration, chips, min_bet, max_bet } = useRef(options).current;
  // Classic rules hide the casino's fields, so a bad value left there could never be corrected.
  /** @param {string} rules */
  const setRules = (rules) =>
    onChange({ ...options, ...(numbersAreValid(options) ? {} : { penetration, chips, min_bet, max_bet }), rules });
  /** @param {keyof HouseRules} name */
  const set = (name) => (/** @type {unknown} */ value) => onChange({ ...options, [name]: value });
  /** @param {keyof HouseRules} name */
  const setNumber = (name) => typed((text) => set(name)(text === "" ? "" : Number(text)));
  /** @param {keyof HouseRules} name @param {string} label @param {{min: number, max?: number, step?: string}} range */
  const number = (name, label, range) =>
    html`<${Field} label=${label} name=${name} type="number" required ...${range} value=${options[name]} onInput=${setNumber(name)} />`;
  /** @param {keyof HouseRules} name @param {string} label @param {string} [hint] */
  const toggle = (name, label, hint) =>
    html`<${Toggle} label=${label} hint=${hint} checked=${options[name]} onChange=${set(name)} />`;

  const casino = html`<div class="fields">
      <${Field} label="Decks" value=${options.decks} onInput=${setNumber("decks")}>
        ${[1, 2, 3, 4, 5, 6, 7, 8].map((decks) => html`<option>${decks}</option>`)}
      <//>
      <${Field} label="Blackjack pays" value=${options.blackjack_pays} onInput=${typed(set("blackjack_pays"))}>
        <option>3:2</option><option>6:5</option>
      <//>
      ${
        !playOnly && [
          number("penetration", "Shuffle at (% dealt)", { min: 0, max: 100 }),
          number("chips", "Starting chips", { min: options.min_bet, max: MOST_CHIPS }),
          number("min_bet", "Lowest bet", { min: 1, max: MOST_CHIPS }),
          number("max_bet", "Highest bet", { min: options.min_bet, max: MOST_CHIPS }),
        ]
      }
    </div>
    ${toggle("hit_soft_17", "Dealer hits soft 17")}
    ${toggle("double_after_split", "Double after a split")}
    ${toggle("surrender", "Late surrender")}`;
  return html`<${Choice} label="Rules" value=${options.rules} options=${RULE_SETS} onChange=${setRules} />
    ${options.rules === "casino" && casino}
    ${!playOnly && [toggle("coach", "Allow the coach", "Exact odds on request."), number("turn_seconds", "Seconds for a turn", TURN_SECONDS)]}`;
}
