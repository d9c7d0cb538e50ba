"""Who won, and what it pays."""

from holecard.blackjack.hand import Hand, Result
from holecard.blackjack.players import Player
from holecard.blackjack.rules import HouseRules


def settle(player: Player, dealer: Hand, rules: HouseRules) -> None:
    """Give each hand its result, and pay back every stake, plus its winnings or less its loss."""
    for hand in player.hands:
        hand.finished = True
        hand.result = _result(hand, dealer)
        if hand.result == "win":
            hand.net = rules.natural_pays(hand.bet) if hand.natural else hand.bet
        elif hand.result == "lose":
            hand.net = -(hand.bet // 2 if hand.surrendered else hand.bet)
        player.chips += hand.bet + hand.net
    player.insurance_net = 2 * player.insurance if dealer.natural else -player.insurance
    player.chips += player.insurance + player.insurance_net


def _result(hand: Hand, dealer: Hand) -> Result:
    if hand.bust or hand.surrendered:
        return "lose"
    if hand.natural != dealer.natural:
        return "win" if hand.natural else "lose"
    if dealer.bust or hand.points > dealer.points:
        return "win"
    return "tie" if hand.points == dealer.points else "lose"
