import { html } from "../ui/html.js";
import { CardChecker } from "./fair/CardChecker.js";
import { MenuItems } from "./MenuItems.js";
import { HostOptions, PANELS, SavedResults } from "./panels/lazy.js";
import { Table } from "./Table.js";
import "../../css/holdem.css";

/** @param {string} code @returns {import("../room/types.js").Kind} */
export function holdemKind(code) {
  const checker = new CardChecker(code);
  /** @param {import("../room/types.js").Part} Part @returns {import("../room/types.js").Part} */
  const withNotes = (Part) => (props) => html`<${Part} notes=${checker.notes} ...${props} />`;
  return {
    name: "Hold’em",
    Table: withNotes(Table),
    Menu: MenuItems,
    Options: HostOptions,
    SavedResults,
    closing:
      "Play ends for everyone. The results stay at this link, where you can open the room again for the next night.",
    panels: { ...PANELS, shuffle: withNotes(PANELS.shuffle) },
    players: ({ table }) =>
      table.seats.filter((/** @type {import("./types.js").Seat} */ seat) => seat.member && !seat.left),
    rulesLink: () => "/rules#holdem",
    observe: (connection, _routes, own) => checker.observe(connection, own),
  };
}
