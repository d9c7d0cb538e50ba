import { mountRoom } from "../room/mount.js";
import { html } from "../ui/html.js";
import { boot } from "../ui/page.js";
import { CardChecker } from "./fair/CardChecker.js";
import { MenuItems } from "./MenuItems.js";
import { Archive, HostOptions, PANELS } from "./panels/lazy.js";
import { Table } from "./Table.js";
import "../../css/holdem.css";

const checker = new CardChecker(boot.code ?? "");

/** @param {import("../room/types.js").Part} Part @returns {import("../room/types.js").Part} */
const withNotes = (Part) => (props) => html`<${Part} notes=${checker.notes} ...${props} />`;

mountRoom({
  name: "Hold’em",
  Table: withNotes(Table),
  Menu: MenuItems,
  Options: HostOptions,
  Archive,
  panels: { ...PANELS, shuffle: withNotes(PANELS.shuffle) },
  players: ({ table }) =>
    table.seats.filter((/** @type {import("./types.js").Seat} */ seat) => seat.member && !seat.left),
  rulesLink: () => "/rules#holdem",
  observe: (connection, _routes, own) => checker.observe(connection, own),
});
