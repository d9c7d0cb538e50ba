import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { at } from "./layout.js";

/**
 * A place at the rail: to take, or to offer. It repeats a control under the table or the header, so Tab passes it by.
 * @param {{room: import("../types.js").Room, seated: boolean, box: import("./layout.js").Box}} props
 */
export function FreeSeat({ room, seated, box }) {
  const action = seated ? { onClick: () => room.open("invite") } : { form: "sit" };
  return html`<div class="free-seat" style=${at(box)} aria-hidden="true">
    <button class="spot" tabindex="-1" ...${action}><${Icon} name="plus" />${seated ? "Invite" : "Sit"}</button>
  </div>`;
}
