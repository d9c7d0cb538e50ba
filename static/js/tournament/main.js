import { mountRoom } from "../room/mount.js";
import "../../css/tournament.css";
import { GamesDialog } from "./live/GamesDialog.js";
import { MenuItems } from "./MenuItems.js";
import { SavedResults } from "./report/SavedResults.js";
import { Shortcuts } from "./Shortcuts.js";
import { HostOptions } from "./setup/HostOptions.js";
import { Invitations } from "./setup/Invitations.js";
import { Tournament } from "./Tournament.js";

mountRoom({
  name: "Poker tournament",
  Table: Tournament,
  Menu: MenuItems,
  Options: HostOptions,
  SavedResults,
  panels: { games: GamesDialog, invitations: Invitations, shortcuts: Shortcuts },
  rulesLink: () => "/rules#poker",
});
