"""Works out the expected return of each legal move."""

from holecard.blackjack.coach.question import INSURANCE, Advice, Situation, points
from holecard.blackjack.coach.returns import Returns
from holecard.blackjack.coach.splits import split_return
from holecard.blackjack.coach.unseen import pack
from holecard.blackjack.rules import MOST_HANDS, TENTHS, HouseRules


class Coach:
    """Keeps all that it works out, so later questions about one shoe are fast. Its memory has no limit."""

    def __init__(self) -> None:
        self._returns: dict[tuple[int, HouseRules], Returns] = {}

    def advise(self, situation: Situation) -> Advice:
        if situation.moves == INSURANCE:
            counts = situation.unseen[0]
            # Half a bet, which wins a whole one if the hole card is a ten.
            return _advice({"decline": 0.0, "insure": (3 * counts[9] - sum(counts)) / (2 * sum(counts))}, None)
        question = situation.up, situation.rules
        if question not in self._returns:
            self._returns[question] = Returns(*question)
        returns, unseen = self._returns[question], pack(situation.unseen)
        worth = {move: _worth(move, situation, returns, unseen) for move in situation.moves}
        bust = returns.bust(unseen, sum(situation.hand)) / returns.no_natural(unseen)
        return _advice(worth, bust if "hit" in worth else None)


def _advice(returns: dict[str, float], bust: float | None) -> Advice:
    return Advice(returns, max(returns, key=returns.__getitem__), bust)


def _worth(move: str, situation: Situation, returns: Returns, unseen: int) -> float:
    rules, hand = situation.rules, situation.hand
    hard, ace = sum(hand), 1 in hand
    if move == "surrender":
        return -0.5
    if rules.casino and situation.hands == 1 and len(hand) == 2 and points(hard, ace) == 21:
        return rules.natural_pays(TENTHS) / TENTHS
    if move == "split":
        most_hands = 1 + min(MOST_HANDS - situation.hands, situation.spare_bets)
        may_double = rules.double_after_split and situation.spare_bets > 1
        worth = split_return(returns, unseen, hand[0], most_hands, may_double)
    else:
        worth = {"stand": returns.stand, "hit": returns.hit, "double": returns.double}[move](unseen, hard, ace)
    return worth / returns.no_natural(unseen)
