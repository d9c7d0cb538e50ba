// Which of a class's links this tab and this browser hold. One computer may serve a teacher and many students.
import { forgetRoom, setTabIdentity, tabIdentity, visitTo } from "../net/identity.js";
import { keysUnder, recall, remember } from "../ui/stored.js";

/** The teacher's token, if this browser keeps it while this tab is someone else. @param {string} code */
export function teacherBehind(code) {
  const visit = visitTo(code);
  return visit?.hosts && visit.token !== tabIdentity(code)?.token ? visit.token : null;
}

/** @param {string} code @param {string} token */
export function reopenWith(code, token) {
  setTabIdentity(code, { token });
  location.reload();
}

/** Notes that the person at this tab has opened its link, or has said that it is theirs. @param {string} code */
export const claimTab = (code) => remember(`claimed.${code}`, tabIdentity(code)?.token ?? null, "sessionStorage");

/** @param {string} code */
export const tabIsClaimed = (code) => recall(`claimed.${code}`, "sessionStorage") === tabIdentity(code)?.token;

/** Forgets whoever this tab is, and never a teacher who is only trying a student's link. @param {string} code */
function forgetThisPerson(code) {
  remember(`claimed.${code}`, null, "sessionStorage");
  if (teacherBehind(code)) remember(`tab.${code}`, null, "sessionStorage");
  else forgetRoom(code);
}

/** @param {string} code */
export function leaveForLobby(code) {
  forgetThisPerson(code);
  location.assign("/");
}

/** Forgets a student, with all that the workshop keeps for them. The page then shows what a visitor sees, or the teacher. @param {string} code @param {number} student */
export function leaveAs(code, student) {
  for (const key of keysUnder(`student.${code}.${student}.`)) remember(key, null);
  forgetThisPerson(code);
  location.reload();
}
