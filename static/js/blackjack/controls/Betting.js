import { useState } from "preact/hooks";
import { ActionButton } from "../../ui/ActionButton.js";
import { Chip } from "../../ui/Chips.js";
import { typed } from "../../ui/Form.js";
import { amount } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { play } from "../../ui/sound.js";
import { recall, remember } from "../../ui/stored.js";
import { toast } from "../../ui/toast.js";
import { useSettled } from "../../ui/useSettled.js";

const CHIPS = [1, 5, 10, 25, 100, 500, 1000, 5000, 25_000, 100_000];

/** @param {import("./Controls.js").Props & {mine: import("../types.js").Seat}} props */
export function Betting({ room, table: { options }, mine, late, playOn }) {
  const least = options.min_bet;
  const most = Math.min(options.max_bet, Math.floor((mine.chips ?? 0) + (mine.bet ?? 0)));
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  const usual = mine.bet ?? Math.max(least, Math.min(most, Number(recall(`bet.${room.code}`, "sessionStorage"))));
  const bet = Number(draft ?? usual);
  const settled = useSettled();
  const broke = most < least;
  const placed = bet === mine.bet;
  const place = () => {
    if (broke) return room.send("rebuy");
    if (!Number.isInteger(bet) || bet < least || bet > most) {
      return toast(`Bet a whole number from ${amount(least)} to ${amount(most)}.`);
    }
    remember(`bet.${room.code}`, String(bet), "sessionStorage");
    return placed || late || playOn("bet", { amount: bet });
  };
  /** @param {number} chip */
  const add = (chip) => {
    play("chip");
    setDraft(String(Math.min(most, (bet || 0) + chip)));
  };
  const takeBack = () => {
    setDraft(null);
    room.send("withdraw");
  };

  const rack = CHIPS.filter((chip) => chip <= options.max_bet && chip >= least / 5).slice(0, 5);
  const label = broke
    ? `Rebuy ${amount(options.chips)} chips`
    : `${placed ? "Bet placed:" : "Bet"} ${amount(bet || 0)}`;
  return html`<div class="control-rows">
    ${
      !broke &&
      html`<div class="control-row rack">
        ${rack.map(
          (chip) =>
            html`<button class="rack-chip" aria-label="Add ${chip}" aria-disabled=${!settled} onClick=${() => settled && add(chip)}><${Chip} value=${chip} /></button>`,
        )}
        <${ActionButton} class="small quiet" meaning=${Boolean(mine.bet)} onPress=${mine.bet ? takeBack : () => setDraft("")}>
          ${mine.bet ? "Take back" : "Clear"}
        <//>
      </div>`
    }
    <div class="control-row main" key="main">
      ${
        !broke &&
        html`<input
          class="bet-amount" type="number" inputmode="numeric" aria-label="Your bet" min=${least} max=${most} placeholder="0"
          value=${draft ?? usual} onInput=${typed(setDraft)}
          onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.repeat && place()}
        />`
      }
      <${ActionButton} class="primary" shortcut="Enter" main off=${placed || late} meaning="${broke} ${usual}" onPress=${place}>
        ${label}
      <//>
    </div>
  </div>`;
}
