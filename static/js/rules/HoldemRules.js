import { KeyList } from "../holdem/KeyList.js";
import { html } from "../ui/html.js";
import { RuleList } from "./RuleList.js";

const A_HAND = {
  "The cards":
    "You get two cards that only you see. Five shared cards follow: three (the flop), one (the turn) and one more (the river). Your hand is the best five of those seven.",
  "The blinds":
    "Two players must bet before they see their cards: the small blind and the big blind. The D marks the button, which acts last after the flop. All three move on after each hand.",
  "Your turn":
    "Fold to give up the hand. Call to match the bet, or check if there is none. Bet or raise to ask the others for more: at least as much as the last bet or raise, and at most all your chips.",
  "All in":
    "With all your chips in, you stay to the end. You can win from each opponent only as much as you put in. The rest forms a side pot for the others.",
  Winning:
    "If all the others fold, you win, and need not show your cards. Otherwise the best hand wins, and equal hands share. A hand that cannot win is not shown.",
};

const THE_TABLE = {
  Time: "When your turn runs out, your time bank runs. Then you check if that is free, and otherwise fold. After two such turns in a row, you sit out.",
  "Cash game":
    "Sit down, sit out or leave when you like. If you miss the big blind, you wait for it. You can rebuy up to the largest buy-in. The ledger shows what each player has won or lost. It is all play money.",
  Tournament:
    "Everyone starts with the same chips, and the last player with chips wins. The host may allow late entry and re-entry for the first levels. A player who sits out still pays the blinds.",
  "Your cards": "Nobody else is ever sent the cards that you fold: not the host, a spectator or an agent.",
};

export function HoldemRules() {
  return html`<p class="lead">No-limit hold’em for two to ten people, with agents in any seats that the host likes.</p>
    <h3>A hand</h3><${RuleList} rules=${A_HAND} />
    <p>${"The order of the hands, and how the other games differ, are under "}<a href="#variant">Kinds of poker</a>.</p>
    <h3>The table</h3><${RuleList} rules=${THE_TABLE} />
    <h3>Keys at a hold’em table</h3><${KeyList} />`;
}
