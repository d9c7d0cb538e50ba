import { useEffect } from "preact/hooks";
import { capital } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { toast } from "../../ui/toast.js";
import { MARKS, useVerdicts } from "./verdicts.js";

/** @param {{room: import("../types.js").Room}} props */
export function ShuffleBadge({ room }) {
  const [first] = useVerdicts();
  const status = first?.status ?? "pending";
  useEffect(() => {
    if (status === "failed") toast(`The shuffle failed its check. ${first.reason}`);
  }, [status]);
  return html`<button class="shuffle-badge ${status}" onClick=${() => room.open("shuffle")}>
    <${Icon} name=${MARKS[status]} />
    <span>Fairness <b>${capital(status)}</b></span>
  </button>`;
}
