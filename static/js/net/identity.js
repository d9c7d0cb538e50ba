// Who a person is in each room. A tab keeps its own identity, so that two tabs can be two people; the browser keeps
// the first one, for a tab that is opened later.
import { recallJson, remember } from "../ui/stored.js";

const ROOMS_KEPT = 200;

/** @typedef {{token: string | null, name?: string, guest?: boolean, fromLink?: boolean, transfer?: string, commands?: [string, object][]}} Identity */
/** @typedef {{code: string, token: string, member?: string, name?: string, game?: string, title?: string | null, removed?: boolean, hosts?: boolean, plays?: boolean}} Visit */

/** The rooms that this browser has been in, latest first. @returns {Visit[]} */
export const visits = () => recallJson("rooms", []);

/** @param {string} code */
export const visitTo = (code) => visits().find((visit) => visit.code === code);

/** @param {Visit} visit */
export function rememberVisit(visit) {
  const others = visits().filter(({ code }) => code !== visit.code);
  // A host may have no other way into their room, however many rooms have come since.
  const kept = others.filter(({ hosts }, index) => index < ROOMS_KEPT - 1 || hosts);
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
  dropFragment();
  return true;
}

export const dropFragment = () => history.replaceState(history.state, "", location.pathname + location.search);

/** The secret of a link from another device. It stays in the address bar until it is used, so a reload keeps it. */
export const transferInLink = () => new URLSearchParams(location.hash.slice(1)).get("transfer");

export const randomToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(20)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** This tab makes its own token and keeps it, so that a lost answer cannot lock both devices out. @param {string} transfer @returns {Identity} */
export function identityFor(transfer) {
  const tried = recallJson("transfer", /** @type {Identity | null} */ (null), "sessionStorage");
  const identity = tried?.transfer === transfer ? tried : { token: randomToken(), transfer };
  remember("transfer", JSON.stringify(identity), "sessionStorage");
  return identity;
}

/** Forgets a token that no longer works, and none that another tab has stored since. @param {string} code @param {string | null} token */
export function forgetToken(code, token) {
  if (visitTo(code)?.token === token) forgetRoom(code);
  else if (tabIdentity(code)?.token === token) remember(`tab.${code}`, null, "sessionStorage");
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
