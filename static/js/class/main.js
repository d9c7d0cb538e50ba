import { getJson } from "../net/api.js";
import { tabIdentity, takeTokenFromLink } from "../net/identity.js";
import { rulesLink } from "../poker/variant/link.js";
import { mountRoom } from "../room/mount.js";
import { html } from "../ui/html.js";
import { Notice } from "../ui/Notice.js";
import { boot, show } from "../ui/page.js";
import { remember } from "../ui/stored.js";
import { chosenIn } from "./assignment/choice.js";
import { ClassPage } from "./ClassPage.js";
import { MenuItems } from "./MenuItems.js";
import { SavedResults } from "./SavedResults.js";
import { AddStudents } from "./teacher/AddStudents.js";
import { Assistants } from "./teacher/Assistants.js";
import { HostOptions } from "./teacher/HostOptions.js";
import { Links } from "./teacher/Links.js";
import { ForgetTeacher, TeacherLink } from "./teacher/TeacherLink.js";
import { claimTab } from "./tokens.js";
import "../../css/class.css";

const code = boot.code ?? "";

function takeLink() {
  const taken = takeTokenFromLink(code);
  if (taken) claimTab(code);
  return taken;
}

/** Why the link that opened this tab does not work. A socket would take it for a visitor's. @returns {Promise<string | null>} */
async function linkProblem() {
  const { token, fromLink } = tabIdentity(code) ?? {};
  if (!fromLink) return null;
  // A header cannot carry every character that a mistyped link can.
  return getJson(`/api/rooms/${code}/role`, encodeURIComponent(token ?? "")).then(
    () => null,
    (error) => (error.code === "wrong_token" ? error.message : null),
  );
}

// `mountRoom` would take the link too late: it is checked first.
takeLink();
addEventListener("hashchange", () => takeLink() && location.reload());

linkProblem().then((problem) => {
  if (problem) {
    remember(`tab.${code}`, null, "sessionStorage");
    const [title, ...advice] = problem.split(". ");
    return show(html`<${Notice} icon="lock" title=${title} text=${advice.join(". ")}>
      <a class="button" href="/">Back to the lobby</a>
    <//>`);
  }
  mountRoom({
    name: "Class",
    playersHeading: "Students",
    Table: ClassPage,
    Menu: MenuItems,
    Options: HostOptions,
    SavedResults,
    panels: {
      students: AddStudents,
      links: Links,
      assistants: Assistants,
      ownLink: TeacherLink,
      forget: ForgetTeacher,
    },
    rulesLink: (/** @type {{table: import("./types.js").Table}} */ { table }) =>
      rulesLink(chosenIn(code, table.assignments).options.variant),
  });
});
