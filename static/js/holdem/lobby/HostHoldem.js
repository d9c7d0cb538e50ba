import { NewTable } from "../../room/NewTable.js";
import { html } from "../../ui/html.js";
import { OptionFields } from "../options/OptionFields.js";

/** The server's. In a form, a buy-in of null follows `chips`. */
export const DEFAULTS = {
  variant: /** @type {import("../../poker/variant/types.js").VariantOption} */ ("no-limit"),
  format: /** @type {"cash" | "tournament"} */ ("cash"),
  seats: 6,
  chips: 200,
  small_blind: 1,
  big_blind: 2,
  ante: 0,
  double_every: 0,
  turn_seconds: 30,
  bank_seconds: 30,
  decision_seconds: 5,
  speed: 1,
  hints: false,
  min_buy_in: /** @type {number | null} */ (null),
  max_buy_in: /** @type {number | null} */ (null),
  approve: false,
  level_minutes: 0,
  schedule: /** @type {import("../types.js").Level[]} */ ([]),
  late_levels: 0,
};
const NO_LIMIT = { can_raise: true, has_blinds: true, most_seats: 10 };

/** @param {{close: () => void}} props */
export function HostHoldem({ close }) {
  return html`<${NewTable} title="Host a hold’em table" kind="holdem" defaults=${DEFAULTS} Fields=${OptionFields} first=${NO_LIMIT} close=${close} />`;
}
