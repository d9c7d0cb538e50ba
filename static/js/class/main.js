import { takeTokenFromLink } from "../net/identity.js";
import { mountRoom } from "../room/mount.js";
import { boot } from "../ui/page.js";
import { ClassPage } from "./ClassPage.js";
import { MenuItems } from "./MenuItems.js";
import { SavedResults } from "./SavedResults.js";
import { AddStudents } from "./teacher/AddStudents.js";
import { HostOptions } from "./teacher/OptionFields.js";
import "../../css/class.css";

takeTokenFromLink(boot.code ?? "");
// A link that differs only after the # does not load the page again by itself.
addEventListener("hashchange", () => takeTokenFromLink(boot.code ?? "") && location.reload());

mountRoom({
  name: "Class",
  playersHeading: "Students",
  Table: ClassPage,
  Menu: MenuItems,
  Options: HostOptions,
  SavedResults,
  panels: { students: AddStudents },
  rulesLink: () => "/rules#poker",
});
