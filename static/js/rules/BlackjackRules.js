import { Card } from "../ui/Card.js";
import { plural } from "../ui/format.js";
import { html } from "../ui/html.js";
import { RuleList } from "./RuleList.js";

/** @type {[string[], string][]} */
const EXAMPLES = [
  [["KH", "8C"], "18"],
  [["AS", "6D"], "Soft 17"],
  [["QD", "7S", "JC"], "27: bust"],
];

/** @param {{options: import("../blackjack/houseRules.js").HouseRules, children: import("preact").ComponentChildren}} props */
export function BlackjackRules({ options, children }) {
  const casino = options.rules === "casino";
  const rules = {
    Points:
      "Number cards are worth their number, and pictures 10. An ace is worth 11 while that fits, which makes the hand soft, and 1 otherwise.",
    Bets:
      casino &&
      "Everyone bets play chips before the deal. A win pays the bet again, and a tie returns it. If you fall below the lowest bet, you can rebuy.",
    "The deal": `You get two cards, face up. The dealer shows one and hides the other, the hole card. ${
      casino
        ? `Cards come from a shoe of ${plural(options.decks, "deck")}, shuffled between rounds when it runs low.`
        : "One deck is shuffled afresh for every round."
    }`,
    "Your turn":
      "Hit to take a card, or stand to keep what you have. Your turn ends at 21 or more, and you stand if your time runs out.",
    Double:
      casino &&
      `Double your bet on your first two cards, and take just one more. ${options.double_after_split ? "You may do so after a split too." : "Not after a split."}`,
    Split:
      casino &&
      "Two cards of the same value can become two hands, each with your bet, up to four hands in all. Split aces get one card each and cannot split again.",
    Surrender: casino && options.surrender && "As your first move, give up the hand and keep half your bet.",
    Insurance:
      casino && "When the dealer shows an ace, you may stake half your bet on a dealer’s blackjack. It pays 2 to 1.",
    Blackjack:
      casino &&
      `An ace and a ten-value as your first two cards pay ${options.blackjack_pays.replace(":", " to ")} and beat any other 21; after a split they are a plain 21. The dealer checks for one under an ace or a ten-value, and it ends the round at once.`,
    "The dealer": `After the players, the dealer turns the hole card and draws to 17, ${casino && options.hit_soft_17 ? "and hits a soft 17" : "standing on a soft 17 too"}.`,
    "Who wins": `Over 21 you lose, whatever the dealer gets. Otherwise you win if the dealer busts or has fewer points, and tie on equal points.${casino ? "" : " A 21 in two cards is no better than any other."}`,
  };
  return html`<p class="lead">Get closer to 21 than the dealer, without going over. Each player plays the dealer alone.</p>
    <div class="examples felt">
      ${EXAMPLES.map(
        ([cards, caption]) => html`<figure>
          <div>${cards.map((card) => html`<${Card} card=${card} />`)}</div><figcaption>${caption}</figcaption>
        </figure>`,
      )}
    </div>
    ${children}
    <${RuleList} rules=${rules} />`;
}
