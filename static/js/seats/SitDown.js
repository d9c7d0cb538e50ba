import { useState } from "preact/hooks";
import { submitted, typed } from "../ui/Form.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { complain } from "../ui/toast.js";
import "../../css/seats/action.css";
import "../../css/seats/sit-down.css";

/** Asks a spectator for a name and seats them. @param {{room: import("../room/types.js").Room<any>, full?: boolean}} props */
export function SitDown({ room, full }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const name = draft ?? room.suggestedName;
  const sit = async () => {
    if (name !== room.name) await room.rename(name);
    await room.insist("sit");
  };
  if (full) {
    return html`<p class="callout table-full" tabindex="-1" data-main>
      <${Icon} name="people" /><span><strong>The table is full.</strong> Watch until a seat is free.</span>
    </p>`;
  }
  return html`<form id="sit" class="row sit-down" onSubmit=${submitted(() => sit().catch(complain))}>
    <input
      aria-label="Your name" placeholder="Your name" required maxlength="32" autocomplete="nickname" dir="auto"
      enterkeyhint="go" value=${name} onInput=${typed(setDraft)}
    />
    <button class="button action primary" data-main>Take a seat</button>
  </form>`;
}
