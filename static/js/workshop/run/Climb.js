import { useState } from "preact/hooks";
import { amount, signed } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { Icon } from "../../ui/Icon.js";
import { recallJson, remember } from "../../ui/stored.js";

export const RUNG_GAMES = 2000;

/** Roughly from the easiest to the hardest. */
const RUNGS = [
  "Random",
  "AlwaysStay",
  "Rock",
  "Latecomer",
  "Chaser",
  "Climber",
  "Bluffer",
  "Bully",
  "Calculator",
  "Accountant",
  "Profiler",
  "Detective",
  "Champion",
];

/** The opponents beaten so far, as "game/name", and a function that judges a challenge and returns the verdict. @param {string} prefix @returns {[string[], (match: import("../types.js").Match) => string]} */
export function useBeaten(prefix) {
  const [beaten, setBeaten] = useState(() => recallJson(`${prefix}beaten`, /** @type {string[]} */ ([])));
  /** @param {import("../types.js").Match} match */
  const judge = ({ plan: { variant, opponents }, standings }) => {
    const [low, high] = standings.find(({ seat }) => seat === 0)?.skill_interval ?? [0, 0];
    const figures = `your skill is between ${signed(low)} and ${signed(high)} chips per 100 games`;
    if (high < 0) return `${opponents[0]} is still better: ${figures}.`;
    if (low <= 0) return `Too close to call against ${opponents[0]}: ${figures}. The whole interval must be above 0.`;
    const all = [...new Set([...beaten, `${variant.name}/${opponents[0]}`])];
    remember(`${prefix}beaten`, JSON.stringify(all));
    setBeaten(all);
    return `You beat ${opponents[0]}: ${figures}.`;
  };
  return [beaten, judge];
}

/**
 * @param {{agents: import("../types.js").BuiltIn[], variant: import("../types.js").Variant, beaten: string[], busy: boolean,
 *   onChallenge: (name: string) => void}} props
 */
export function Climb({ agents, variant, beaten, busy, onChallenge }) {
  const next = RUNGS.find((name) => !beaten.includes(`${variant.name}/${name}`));
  /** @param {string} name */
  const rung = (name) => html`<li>
    <span>
      <b>${name}</b> ${beaten.includes(`${variant.name}/${name}`) && html`<span class="badge win"><${Icon} name="check" />Beaten</span>`}
      <small class="block">${agents.find((agent) => agent.name === name)?.description}</small>
    </span>
    <button class="button small ${name === next ? "primary" : ""}" aria-label="Challenge ${name}" aria-disabled=${busy} onClick=${() => busy || onChallenge(name)}>Challenge</button>
  </li>`;
  return html`<p class="muted">
      ${variant.title}, one against one, for about ${amount(RUNG_GAMES)} games. An opponent is beaten when your whole interval is above 0. The same
      code always gets the same cards, so trying again does not help.
    </p>
    <ol class="column rungs">${RUNGS.map(rung)}</ol>`;
}
