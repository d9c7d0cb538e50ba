import { useState } from "preact/hooks";
import { Field, Toggle } from "../../ui/Fields.js";
import { typed } from "../../ui/Form.js";
import { capital } from "../../ui/format.js";
import { html } from "../../ui/html.js";

/** @typedef {import("./types.js").Keys} Keys */

const BETTING = ["no-limit", "pot-limit", "limit", "one-chip"];

/** What is not a number goes to the server as it is, which then says what is wrong with it. @param {string} text */
const figure = (text) => (/^\d+$/.test(text.trim()) ? Number(text) : text.trim() || null);

/** @param {string} text */
const figures = (text) => text.match(/[^\s,;/[\]]+/g)?.map(figure) ?? [];

/** A key counts once its field is left, as half of a list means something else. @param {{value: string, onDone: (text: string) => void}} props */
function TypedKey({ value, onDone, ...field }) {
  const [text, setText] = useState(/** @type {string | null} */ (null));
  const done = typed((whole) => {
    setText(null);
    onDone(whole);
  });
  return html`<${Field} autocomplete="off" value=${text ?? value} onInput=${typed(setText)} onChange=${done} ...${field} />`;
}

/** The keys of a custom variant. @param {{keys: Keys, onChange: (keys: Keys) => void}} props */
export function KeyFields({ keys, onChange }) {
  /** @param {object} change */
  const set = (change) => onChange({ ...keys, ...change });
  /** @param {keyof Keys} name @param {string} label @param {(text: string) => unknown} read @param {string} [hint] */
  const field = (name, label, read, hint) => html`<${TypedKey}
    key=${name} name=${name.includes("_") ? name : undefined} label=${label} hint=${hint}
    value=${[keys[name] ?? []].flat().join(", ")} onDone=${(/** @type {string} */ text) => set({ [name]: read(text) })}
  />`;
  /** The keys that a kind of betting has no use for are cleared, and those that it needs are filled. @param {string} betting */
  const setBetting = (betting) =>
    set({
      betting,
      bets: betting === "limit" ? [2, 2, 4, 4].slice(0, keys.board.length + 1) : [],
      most_raises: betting === "limit" ? 4 : null,
      ...(betting === "one-chip" ? { blinds: [], ante: 0 } : keys.betting === "one-chip" && { blinds: [1, 2] }),
    });
  return html`<div class="fields">
      ${field("name", "Name of the game", String)}
      ${field("hole_cards", "Hole cards", figure)}
      ${field("must_use", "Hole cards that play", figure, "Empty: any number.")}
      ${field("board", "Board", figures, "Cards before each later round.")}
      ${field("ranks", "Ranks", String, "T is ten.")}
      ${field("suits", "Suits", figure)}
      <${Field} label="Betting" value=${keys.betting} onInput=${typed(setBetting)}>
        ${BETTING.map((betting) => html`<option value=${betting}>${capital(betting)}</option>`)}
      <//>
      ${
        keys.betting === "limit" && [
          field("bets", "Bets", figures, "One for each round."),
          field("most_raises", "Most raises", figure, "In a round. Empty: no cap."),
        ]
      }
      ${
        keys.betting !== "one-chip" && [
          field("blinds", "Usual blinds", figures, "Small and big. Empty: none."),
          field("ante", "Usual ante", (text) => figure(text) ?? 0),
        ]
      }
      ${field("seats", "Most players", figure, "Empty: all that the deck serves.")}
    </div>
    <${Toggle}
      label="A flush beats a full house" name="flush_beats_full_house" checked=${keys.flush_beats_full_house}
      onChange=${(/** @type {boolean} */ on) => set({ flush_beats_full_house: on })}
    />`;
}
