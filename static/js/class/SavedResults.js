import { useState } from "preact/hooks";
import { html } from "../ui/html.js";
import { useFetched } from "../ui/useFetched.js";
import { chosenIn, routesAbout } from "./assignment/choice.js";
import { Picker } from "./assignment/Picker.js";
import { Ladder } from "./Ladder.js";
import { WhoIsHere } from "./student/WhoIsHere.js";
import { Work } from "./student/Work.js";
import { Downloads } from "./teacher/Downloads.js";

/** What a closed class still shows to those who were in it. @param {import("./types.js").Routes} all */
export function SavedResults(all) {
  const { reply } = useFetched(() => all.get("role"), []);
  const [chosen, setChosen] = useState(0);
  if (!reply) return null;
  /** @type {{role: string, student: number, name: string, assignments: import("./types.js").Assignment[]}} */
  const { role, student, name, assignments } = reply;
  const number = chosen || chosenIn(all.code, assignments).assignment;
  const assignment = assignments.find((one) => one.assignment === number);
  const routes = routesAbout(all, { assignment: number });
  return html`<div class="class-column">
    <${Picker} assignments=${assignments} chosen=${number} onChange=${setChosen} />
    <div class="class-column" key=${number}>
      <section class="panel"><h2>Ladder</h2><${Ladder} routes=${routes} changes=${[]} /></section>
      ${["teacher", "assistant"].includes(role) && html`<${Downloads} routes=${all} table=${reply} assignment=${assignment} />`}
      ${role === "student" && html`<${WhoIsHere} code=${all.code} student=${student} name=${name}><${Work} routes=${routes} assignment=${assignment} working=${null} changes=${[]} /><//>`}
    </div>
  </div>`;
}
