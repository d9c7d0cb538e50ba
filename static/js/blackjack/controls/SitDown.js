import { useState } from "preact/hooks";
import { typed } from "../../ui/Form.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { toast } from "../../ui/toast.js";
import { SEATS } from "../hands.js";

/** @param {{room: import("../types.js").Room, table: import("../types.js").Table}} props */
export function SitDown({ room, table }) {
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const name = draft ?? room.suggestedName;
  /** @param {Event} event */
  const sit = async (event) => {
    event.preventDefault();
    try {
      if (name !== room.name) await room.rename(name);
      await room.insist("sit");
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  };
  // The server gives away the seat of someone who has long been gone.
  if (table.seats.filter(({ connected }) => connected).length >= SEATS) {
    return html`<p class="control-rows callout" tabindex="-1" data-main>
      <${Icon} name="people" /><span><strong>The table is full.</strong> Watch until a seat is free.</span>
    </p>`;
  }
  return html`<form id="sit" class="control-rows" onSubmit=${sit}>
    <div class="control-row main">
      <input
        aria-label="Your name" placeholder="Your name" required maxlength="32" autocomplete="nickname" dir="auto"
        enterkeyhint="go" value=${name} onInput=${typed(setDraft)}
      />
      <button class="button action primary" data-main>Take a seat</button>
    </div>
  </form>`;
}
