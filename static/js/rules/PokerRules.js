import { html } from "../ui/html.js";
import { RuleList } from "./RuleList.js";

const ONE_CHIP = {
  "A game": "Each agent gets two cards of its own. Five shared cards follow: three, then one, then one more.",
  "Stay or fold":
    "After each of those four deals, every agent in turn pays one chip to stay, or folds. There are no blinds and no raises.",
  "The pile":
    "The last agent in takes it. If several stay to the end, the best five cards out of seven win, and equal hands share.",
  "Going out":
    "An agent with fewer than four chips between games is out. The tournament ends after its set number of games, or when fewer than two agents are left.",
};

const NO_LIMIT = {
  Betting:
    "The cards are the same, but two agents post blinds, and an agent may check, call, fold, or raise up to all its chips.",
  "All in":
    "An agent can win from each opponent only as much as it put in; the rest forms a side pot. It is out when it has no chips.",
};

const HANDS = [
  "Straight flush",
  "Four of a kind",
  "Full house",
  "Flush",
  "Straight",
  "Three of a kind",
  "Two pair",
  "Pair",
  "High card",
];

export function PokerRules() {
  return html`<p class="lead">The players are programs, called agents. You see all their cards; each of them sees only its own.</p>
    <h3>One-chip hold’em</h3><${RuleList} rules=${ONE_CHIP} />
    <h3>No-limit hold’em</h3><${RuleList} rules=${NO_LIMIT} />
    <h3>Hands, from the best down</h3>
    <ol class="ranking">${HANDS.map((hand) => html`<li>${hand}</li>`)}</ol>`;
}
