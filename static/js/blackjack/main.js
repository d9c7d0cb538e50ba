import { mountRoom } from "../room/mount.js";
import { CoachPanel } from "./coach/CoachPanel.js";
import { HistoryPanel, SavedResults } from "./history/History.js";
import { rulesQuery } from "./houseRules.js";
import { LeavePanel } from "./LeavePanel.js";
import { MenuItems } from "./MenuItems.js";
import { Options } from "./Options.js";
import { checker } from "./shuffle/checker.js";
import { ShufflePanel } from "./shuffle/ShufflePanel.js";
import { Table } from "./Table.js";
import "../../css/blackjack.css";

mountRoom({
  name: "Blackjack",
  Table,
  Menu: MenuItems,
  Options,
  SavedResults,
  panels: { coach: CoachPanel, history: HistoryPanel, leave: LeavePanel, shuffle: ShufflePanel },
  players: ({ table }) => table.seats.filter((/** @type {import("./types.js").Seat} */ seat) => !seat.left),
  rulesLink: ({ table }) => `/rules?${rulesQuery(table.options)}`,
  observe: (connection, routes) => checker.observe(connection, routes),
});
