// Shows how this page's checks of the shuffle stand.
import { useEffect } from "preact/hooks";
import { html } from "../ui/html.js";
import { Icon } from "../ui/Icon.js";
import { toast } from "../ui/toast.js";
import { useVerdicts } from "./DeckNotes.js";
import "../../css/seats/fairness.css";

/** @typedef {import("./DeckNotes.js").DeckNotes<any>} DeckNotes */

const ICONS = { pending: "shield", verified: "shieldCheck", failed: "warning" };
const STATUS_WORDS = { pending: "not checked yet", verified: "verified", failed: "failed" };

/**
 * `unit` is what the game deals from one shuffle, such as a deck, a shoe or a hand.
 * @param {{notes: DeckNotes, unit: string, onClick: () => void}} props
 */
export function FairnessBadge({ notes, unit, onClick }) {
  const [latest, earlier] = useVerdicts(notes);
  const status = latest?.status ?? "pending";
  useEffect(() => {
    if (status === "failed") toast(`The shuffle failed its check. ${latest.reason}`);
  }, [status]);
  const lines = {
    failed: ["Fairness", "Failed"],
    verified: ["Fairness", "Verified"],
    pending: [`This ${unit} is checked when it ends`, earlier?.status === "verified" && `Last ${unit} passed`],
  }[status];
  return html`<button class="fairness-badge ${status}" onClick=${onClick}>
    <${Icon} name=${ICONS[status]} />
    <span>
      ${status === "pending" && html`<span class="visually-hidden">${"Fairness: "}</span>`}${lines[0]}
      ${lines[1] && html` <b>${lines[1]}</b>`}
    </span>
  </button>`;
}

/** The result for each deck, with its reason. @param {{notes: DeckNotes, label?: string, most?: number}} props */
export function Verdicts({ notes, label = "Deck", most }) {
  return useVerdicts(notes)
    .slice(0, most)
    .map(
      ({ deck, commitment, status, reason }) => html`<div class="callout verdict ${status}" key=${deck}>
        <${Icon} name=${ICONS[status]} />
        <div>
          <p><strong>${label} ${deck}: ${STATUS_WORDS[status]}.</strong> ${reason}</p>
          <small>Commitment <code>${commitment}</code></small>
        </div>
      </div>`,
    );
}
