import { render } from "preact";
import { guardKeys } from "./keys.js";
import "../../css/base.css";

/**
 * What the server put into the page.
 * @type {{page: string, code: string | null, without: string[], rooms_need_key: boolean, invite: {url: string | null, reason: string | null}}}
 */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");

/** @param {import("preact").ComponentChild} page */
export function show(page) {
  guardKeys();
  render(page, /** @type {HTMLElement} */ (document.getElementById("page")));
}
