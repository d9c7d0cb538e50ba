import { rulesLink } from "../poker/variant/link.js";
import { mountRoom } from "../room/mount.js";
import { lazy } from "../ui/lazy.js";
import "../../css/tournament.css";
import { GamesDialog } from "./live/GamesDialog.js";
import { MenuItems } from "./MenuItems.js";
import { SavedResults } from "./report/SavedResults.js";
import { Shortcuts } from "./Shortcuts.js";
import { Invitations } from "./setup/Invitations.js";
import { Tournament } from "./Tournament.js";

mountRoom({
  name: "Poker tournament",
  Table: Tournament,
  Menu: MenuItems,
  Options: lazy(async () => (await import("./setup/HostOptions.js")).HostOptions),
  SavedResults,
  panels: { games: GamesDialog, invitations: Invitations, shortcuts: Shortcuts },
  rulesLink: ({ table }) => rulesLink(table.options.variant, table.blinds),
});
