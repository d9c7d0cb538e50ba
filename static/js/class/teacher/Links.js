import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { saveFile } from "../../net/api.js";
import { Callout } from "../../ui/Callout.js";
import { Confirm } from "../../ui/Confirm.js";
import { CopyField } from "../../ui/CopyField.js";
import { Dialog } from "../../ui/Dialog.js";
import { plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { Pending } from "../../ui/Pending.js";
import { complain } from "../../ui/toast.js";
import { useFetched } from "../../ui/useFetched.js";

/** @typedef {import("../types.js").Links} LinkList */
/** @typedef {import("../types.js").Room} Room */

/** While these links are on show, printing gives a slip for each student in place of the page. @param {string} title @param {LinkList | null} links */
function usePrintedSlips(title, links) {
  useLayoutEffect(() => {
    const sheet = Object.assign(document.createElement("div"), { className: "slips" });
    const slips = links?.students.map(
      ({ name, alias, url, qr }) => html`<div>
        <img src=${qr} alt="QR code of the link" />
        <b>${name}</b><span>${title}. Your alias is ${alias}. Hand in your agent at this link, and keep it private:</span><code>${url}</code>
      </div>`,
    );
    render(slips, sheet);
    document.body.prepend(sheet);
    return () => sheet.remove();
  }, [links]);
}

/** @param {{room: Room, links: LinkList, path: string}} props */
function List({ room, links, path }) {
  // A large class's QR codes take seconds to make, so the list does not wait for them.
  const slips = useFetched(() => room.get(`${path}qr=1`), [links]);
  usePrintedSlips(room.state.options.title || "Holecard", slips.reply);
  const download = () => saveFile(new Blob([links.csv], { type: "text/csv" }), `${room.code}-links.csv`);
  return html`<p>Give each student their own link. You can see them again under <b>Students’ links</b>.</p>
    ${room.invite.reason && html`<${Callout}>These links work on this computer only. ${room.invite.reason}<//>`}
    <div class="row">
      <button class="button primary" onClick=${download}><${Icon} name="download" />Download</button>
      <button class="button" disabled=${!slips.reply} onClick=${() => print()}>Print</button>
      <${Pending} ...${slips} />
    </div>
    <ul class="student-links">
      ${links.students.map(({ name, alias, url }) => html`<li><p><bdi>${name}</bdi> <small>${alias}</small></p><${CopyField} label="Link for ${name}" text=${url} /></li>`)}
    </ul>`;
}

/** Everyone's links, or those of the students from `first` to `last`. @param {{room: Room, close: () => void, first?: number, last?: number}} props */
export function Links({ room, close, first, last }) {
  const path = first ? `links?first=${first}&last=${last}&` : "links?";
  const fetched = useFetched(() => room.get(path), []);
  /** @type {LinkList | null} */
  const links = fetched.reply;
  const renew = () => room.post("links").catch(complain).then(fetched.retry);
  return html`<${Dialog} title="Students’ links" wide onClose=${close}>
    <${Pending} ...${fetched} />
    ${
      !!links?.hidden &&
      html`<${Callout}>
          ${plural(links.hidden, "link")} cannot be shown again, and still ${links.hidden === 1 ? "works" : "work"}. That is so for links
          from before version 1.0, or from before your own link was reset on the server.
        <//>
        ${
          !first &&
          html`<${Confirm}
            class="button" action="Replace those links" question="Replace ${plural(links.hidden, "link")}?" onConfirm=${renew}
            consequence="The old ones stop working, so you must hand out the new ones. The students’ work stays."
          />`
        }`
    }
    ${!!links?.students.length && html`<${List} room=${room} links=${links} path=${path} />`}
  <//>`;
}
