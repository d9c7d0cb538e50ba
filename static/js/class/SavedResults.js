import { html } from "../ui/html.js";
import { useFetched } from "../ui/useFetched.js";
import { Ladder } from "./Ladder.js";
import { WhoIsHere } from "./student/WhoIsHere.js";
import { Work } from "./student/Work.js";
import { Downloads } from "./teacher/Actions.js";

/** What a closed class still shows to those who were in it. @param {import("./types.js").Routes} routes */
export function SavedResults(routes) {
  const { role, student, name } = useFetched(() => routes.get("role"), []).reply ?? {};
  return (
    role &&
    html`<div class="class-column">
      <section class="panel"><h2>Ladder</h2><${Ladder} routes=${routes} changes=${[]} /></section>
      ${role === "teacher" && html`<${Downloads} routes=${routes} />`}
      ${role === "student" && html`<${WhoIsHere} code=${routes.code} student=${student} name=${name}><${Work} routes=${routes} working=${null} changes=${[]} run=${null} /><//>`}
    </div>`
  );
}
