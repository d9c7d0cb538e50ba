import { useEffect, useState } from "preact/hooks";
import { VariantField } from "../../poker/variant/VariantField.js";
import { Field } from "../../ui/Fields.js";
import { typed } from "../../ui/Form.js";
import { amount, plural } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { recallJson, remember } from "../../ui/stored.js";
import { prefixOf } from "../join/membership.js";

const MOST_GAMES = 20_000;
const LONGEST_MEMORY = 1000;

/** @typedef {import("../types.js").Settings} Settings */

const DEFAULTS = {
  game: "one-chip",
  opponents: ["Climber", "Bluffer", "Profiler", "Chaser", "Accountant"],
  games: 1000,
  seed: null,
  memory: null,
};

/** @param {Settings["game"]} one @param {Settings["game"]} other */
export const sameGame = (one, other) =>
  JSON.stringify(one, Object.keys(one)) === JSON.stringify(other, Object.keys(one));

/**
 * The last ones used. A member of a class starts with its game, and gets that again whenever they come from the class.
 * @param {import("../types.js").Setup} setup @param {import("../join/membership.js").Membership | null} member
 * @param {boolean} fromClass @returns {[Settings, (settings: Settings) => void]}
 */
export function useSettings(setup, member, fromClass) {
  const key = `${prefixOf(member)}workshop`;
  const [settings, set] = useState(() => {
    const classGame = member && { game: member.options.variant };
    const first = { ...DEFAULTS, ...classGame, ...recallJson(key, {}), ...(fromClass && classGame) };
    return /** @type {Settings} */ ({ ...first, league_games: member?.options.games ?? setup.league_games });
  });
  useEffect(() => remember(key, JSON.stringify(settings)), [settings]);
  return [settings, set];
}

/**
 * @param {{settings: Settings, variant: import("../types.js").Variant | null, classGame?: Settings["game"],
 *   agents: import("../types.js").BuiltIn[], onChange: (settings: Settings) => void}} props
 */
export function SettingsFields({ settings, variant, classGame, agents, onChange }) {
  const { game, games, seed, memory } = settings;
  const most = (variant?.most_seats ?? 10) - 1;
  // Those who do not fit at this table come back at a larger one.
  const opponents = settings.opponents.slice(0, most);
  /** @param {Partial<Settings>} change */
  const set = (change) => onChange({ ...settings, ...change });
  /** @param {import("../types.js").BuiltIn} agent */
  const choice = ({ name, description }) => {
    const chosen = opponents.includes(name);
    const fixed = most > 1 && opponents.length === (chosen ? 1 : most);
    const toggle = () =>
      set({ opponents: chosen ? opponents.filter((one) => one !== name) : [...opponents, name].slice(-most) });
    return html`<label title=${description}>
      <input type=${most > 1 ? "checkbox" : "radio"} name="opponents" checked=${chosen} disabled=${fixed} onChange=${toggle} />${name}
    </label>`;
  };
  const strayed = classGame && !sameGame(classGame, game);
  return html`<details class="form-part settings">
    <summary>${variant?.title} · ${plural(opponents.length, "opponent")} · ${plural(games, "game")}</summary>
    <${VariantField} value=${game} onChange=${(/** @type {Settings["game"]} */ chosen) => set({ game: chosen })} />
    <div class="fields">
      <${Field} label="Games" type="number" required min="1" max=${MOST_GAMES} value=${games || ""} onInput=${typed((text) => set({ games: Number(text) }))} />
      <${Field}
        label="Seed" inputmode="numeric" pattern="[0-9]{1,40}" title="A whole number" placeholder="Random" autocomplete="off" value=${seed ?? ""}
        onInput=${typed((text) => set({ seed: text.trim() || null }))}
      />
    </div>
    <${Field}
      label="Memory" type="number" min="1" max=${LONGEST_MEMORY} placeholder="As in a league" value=${memory ?? ""}
      hint="The games before every agent starts afresh. Leave it empty to have that of a league of ${amount(settings.league_games)} games."
      onInput=${typed((text) => set({ memory: text ? Number(text) : null }))}
    />
    <fieldset class="opponents"><legend>${most > 1 ? `Opponents: 1 to ${most}` : "Opponent"}</legend>${agents.map(choice)}</fieldset>
  </details>
  ${strayed && html`<p class="row strayed">Your class plays another game. <button type="button" class="button small" onClick=${() => set({ game: classGame })}>Play the class’s game</button></p>`}`;
}
