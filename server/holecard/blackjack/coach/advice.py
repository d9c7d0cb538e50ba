"""Puts a figure on each legal move."""

from holecard.blackjack.coach.question import INSURANCE, Advice, Situation, points
from holecard.blackjack.coach.returns import Returns
from holecard.blackjack.coach.splits import split_return
from holecard.blackjack.coach.supply import pack
from holecard.blackjack.rules import MOST_HANDS, TENTHS, HouseRules


class Coach:
    """Remembers all that it works out. That speeds many questions about one shoe, and has no bound over many shoes."""

    def __init__(self) -> None:
        self._returns: dict[tuple[int, HouseRules], Returns] = {}

    def advise(self, situation: Situation) -> Advice:
        if situation.moves == INSURANCE:
            unseen = situation.unseen[0]
            # Half a bet, which wins a whole one if the hole card is a ten.
            return _advice({"decline": 0.0, "insure": (3 * unseen[9] - sum(unseen)) / (2 * sum(unseen))}, None)
        question = situation.up, situation.rules
        if question not in self._returns:
            self._returns[question] = Returns(*question)
        returns, supply = self._returns[question], pack(situation.unseen)
        worth = {move: _worth(move, situation, returns, supply) for move in situation.moves}
        bust = returns.bust(supply, sum(situation.hand)) / returns.no_natural(supply)
        return _advice(worth, bust if "hit" in worth else None)


def _advice(returns: dict[str, float], bust: float | None) -> Advice:
    return Advice(returns, max(returns, key=returns.__getitem__), bust)


def _worth(move: str, situation: Situation, returns: Returns, supply: int) -> float:
    rules, hand = situation.rules, situation.hand
    hard, ace = sum(hand), 1 in hand
    if move == "surrender":
        return -0.5
    if rules.casino and situation.hands == 1 and len(hand) == 2 and points(hard, ace) == 21:
        return rules.natural_pays(TENTHS) / TENTHS
    if move == "split":
        most_hands = 1 + min(MOST_HANDS - situation.hands, situation.spare_bets)
        may_double = rules.double_after_split and situation.spare_bets > 1
        worth = split_return(returns, supply, hand[0], most_hands, may_double)
    else:
        worth = {"stand": returns.stand, "hit": returns.hit, "double": returns.double}[move](supply, hard, ace)
    return worth / returns.no_natural(supply)
