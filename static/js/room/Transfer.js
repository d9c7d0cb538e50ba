import { useEffect, useState } from "preact/hooks";
import { call } from "../net/api.js";
import { Callout } from "../ui/Callout.js";
import { Dialog } from "../ui/Dialog.js";
import { html } from "../ui/html.js";
import { useTimeout } from "../ui/timers.js";
import { LinkField } from "./LinkField.js";

/** @param {string} route @param {string} fragment */
async function qrCode(route, fragment) {
  const picture = await (await call(route, null, { fragment })).text();
  return `data:image/svg+xml,${encodeURIComponent(picture)}`;
}

/** The link that moves this member to another device. @param {{room: import("./types.js").Room<any>, close: () => void}} props */
export function Transfer({ room, close }) {
  const { invite } = room;
  const [link, setLink] = useState(/** @type {{fragment: string, expires: number, qr?: string} | null} */ (null));
  const [problem, setProblem] = useState("");
  const make = async () => {
    const { error, fragment, expires } = await room.request("transfer");
    const qr = error || !invite.qr ? undefined : await qrCode(invite.qr, fragment).catch(() => undefined);
    setProblem(error?.message ?? "");
    setLink(error ? null : { fragment, expires, qr });
  };
  useEffect(() => void make(), []);
  useTimeout(() => setProblem("The link has expired."), link ? (link.expires - room.now()) * 1000 : false, [link]);

  const shown =
    link &&
    html`${link.qr && html`<img class="qr" src=${link.qr} alt="QR code of the link" width="220" height="220" />`}
      ${!invite.url && html`<${Callout}>${invite.reason}<//>`}
      <p>Open this on your other device. Show it to nobody: whoever opens it takes your place, and sees your cards.</p>
      <${LinkField}
        url=${invite.address + link.fragment} local=${!invite.url}
        hint="It works once, for five minutes."
      />`;
  return html`<${Dialog} title="Move to another device" class="invite" onClose=${close}>
    ${
      problem
        ? html`<p class="error" role="alert">${problem}</p><button class="button primary" onClick=${make}>Make a new link</button>`
        : (shown ?? html`<p class="muted">Making a link…</p>`)
    }
  <//>`;
}
