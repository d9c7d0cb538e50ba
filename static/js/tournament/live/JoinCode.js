import { html } from "../../ui/html.js";

/** How to join from a seat in the classroom. @param {{room: import("../types.js").Room}} props */
export function JoinCode({ room }) {
  const { url, qr, reason } = room.invite;
  if (!url) return html`<p class="join-code unreachable muted">${reason}</p>`;
  return html`<section class="join-code">
    <img src=${qr} alt="QR code of ${url}" />
    <div>
      <h2>Watch along</h2>
      <p>${new URL(url).host}<br />Room code<strong>${room.code}</strong></p>
    </div>
  </section>`;
}
