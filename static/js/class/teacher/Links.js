import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { saveFile } from "../../net/api.js";
import { CopyField } from "../../ui/CopyField.js";
import { Dialog } from "../../ui/Dialog.js";
import { plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { recallJson, remember } from "../../ui/stored.js";

/** @typedef {import("../types.js").Links} LinkList */

/** The server cannot show a link twice, so this tab keeps the latest ones across a reload. @param {string} code @param {LinkList} links */
export function keepLinks(code, links) {
  if (links.students.length > 0) remember(`links.${code}`, JSON.stringify(links), "sessionStorage");
  return links;
}

/** @param {string} code @returns {LinkList | null} */
export const keptLinks = (code) => recallJson(`links.${code}`, null, "sessionStorage");

/** Drops the kept links if one of them has stopped working. @param {string} code @param {number} student */
export function forgetLinksOf(code, student) {
  if (keptLinks(code)?.students.some((one) => one.student === student))
    remember(`links.${code}`, null, "sessionStorage");
}

/** While these links are on show, printing gives a slip for each student in place of the page. @param {string} title @param {LinkList} links */
function usePrintedSlips(title, links) {
  useLayoutEffect(() => {
    const sheet = Object.assign(document.createElement("div"), { className: "slips" });
    const slips = links.students.map(
      ({ name, alias, url }) => html`<div>
        <b>${name}</b><span>${title}. Your alias is ${alias}. Hand in your agent at this link, and keep it private:</span><code>${url}</code>
      </div>`,
    );
    render(slips, sheet);
    document.body.prepend(sheet);
    return () => sheet.remove();
  }, [links]);
}

/** @param {{room: import("../types.js").Room, links: LinkList, close: () => void}} props */
export function Links({ room, links, close }) {
  const { students, csv, already } = links;
  usePrintedSlips(room.state.options.title || "Holecard", links);
  const download = () => saveFile(new Blob([csv], { type: "text/csv" }), `${room.code}-links.csv`);
  return html`<${Dialog} title="Students’ links" wide onClose=${close}>
    ${!!already && html`<p>${plural(already, "student was", "students were")} in the class already.</p>`}
    ${
      students.length > 0 &&
      html`<p>Give each student their own link. Print or download them now: the server cannot show them again.</p>
        ${room.invite.reason && html`<p class="callout"><${Icon} name="warning" /><span>These links work on this computer only. ${room.invite.reason}</span></p>`}
        <div class="row">
          <button class="button primary" onClick=${download}><${Icon} name="download" />Download</button>
          <button class="button" onClick=${() => print()}>Print</button>
        </div>
        <ul class="student-links">
          ${students.map(({ name, alias, url }) => html`<li><p><bdi>${name}</bdi> <small>${alias}</small></p><${CopyField} label="Link for ${name}" text=${url} /></li>`)}
        </ul>`
    }
  <//>`;
}
