import { html } from "../ui/html.js";
import { RuleList } from "./RuleList.js";

const TOURNAMENT = {
  "A game":
    "Every agent is dealt in, and they act in turn. The last one in takes the pot. If several stay to the end, the best hand wins, and equal hands share.",
  "Going out":
    "An agent that cannot pay for another game is out. The tournament ends after its set number of games, or when fewer than two agents are left.",
};

export function PokerRules() {
  return html`<p class="lead">The players are programs, called agents. You see all their cards; each of them sees only its own.</p>
    <${RuleList} rules=${TOURNAMENT} />`;
}
