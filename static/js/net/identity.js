// Who a person is in each room. A tab keeps its own identity, so that two tabs can be two people; the browser keeps
// the first one, for a tab that is opened later.
import { recallJson, remember } from "../ui/stored.js";

const ROOMS_KEPT = 200;

/** @typedef {{token: string | null, name?: string, guest?: boolean, fromLink?: boolean, commands?: [string, object][]}} Identity */
/** @typedef {{code: string, token: string, name?: string, game?: string, title?: string | null, removed?: boolean, hosts?: boolean}} Visit */

/** The rooms that this browser has been in, latest first. @returns {Visit[]} */
export const visits = () => recallJson("rooms", []);

/** @param {string} code */
export const visitTo = (code) => visits().find((visit) => visit.code === code);

/** @param {Visit} visit */
export function rememberVisit(visit) {
  const others = visits().filter(({ code }) => code !== visit.code);
  // A teacher may have no other way into their class, however many rooms have come since.
  const kept = others.filter(({ game, hosts }, index) => index < ROOMS_KEPT - 1 || (hosts && game === "class"));
  remember("rooms", JSON.stringify([{ ...visitTo(visit.code), ...visit }, ...kept]));
}

/** @param {string} code @returns {Identity | null} */
export const tabIdentity = (code) => recallJson(`tab.${code}`, null, "sessionStorage");

/** @param {string} code @param {Identity} identity */
export const setTabIdentity = (code, identity) => remember(`tab.${code}`, JSON.stringify(identity), "sessionStorage");

/** A private link has a member's token after its #. It is kept, and taken out of the address bar. @param {string} code */
export function takeTokenFromLink(code) {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return false;
  // A teacher who tries a student's link must not lose the browser's only copy of their own.
  setTabIdentity(code, { token, guest: visitTo(code)?.hosts && visitTo(code)?.token !== token, fromLink: true });
  history.replaceState(history.state, "", location.pathname + location.search);
  return true;
}

/** For a computer that others use too. @param {string} code */
export function forgetRoom(code) {
  remember("rooms", JSON.stringify(visits().filter((visit) => visit.code !== code)));
  remember(`tab.${code}`, null, "sessionStorage");
}

const thisTab = Math.random();

/** @param {string} code @returns {number[]} */
const otherTabs = (code) => recallJson(`open.${code}`, []).filter((tab) => tab !== thisTab);

/** @param {string} code */
export const openElsewhere = (code) => otherTabs(code).length > 0;

/** Forgets the other tabs, one of which may have crashed without saying so. @param {string} code */
export const forgetOtherTabs = (code) => remember(`open.${code}`, null);

/** @param {string} code @param {boolean} open */
export function markTab(code, open) {
  const tabs = [...otherTabs(code), ...(open ? [thisTab] : [])];
  remember(`open.${code}`, tabs.length ? JSON.stringify(tabs) : null);
}
