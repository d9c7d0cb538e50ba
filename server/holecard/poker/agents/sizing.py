"""From an opinion of a hand to a legal move. In one-chip hold'em, `give_up` folds and the others stay."""

from holecard.poker.moves import FOLD, STAY, Move, raise_to
from holecard.poker.view import View


def give_up(view: View) -> Move:
    """Pay nothing more, but never fold where a check is free."""
    return FOLD if view.to_call else STAY


def call(view: View, up_to: float) -> Move:
    """Stay unless the bet is more than `up_to` times the pot that it was made into. One chip or blind never is."""
    bearable = max(1, view.stakes.big_blind, up_to * (view.pot - view.to_call))
    return STAY if view.to_call <= bearable else FOLD


def bet(view: View, pots: float) -> Move:
    """Bet or raise by this share of the pot, as near as the rules allow."""
    if not view.can_raise:
        return STAY
    total = max(view.min_raise, view.bet + view.to_call + round(pots * (view.pot + view.to_call)))
    # A bet of most of the stack would leave too little to fold for.
    return raise_to(view.max_raise if 3 * total >= 2 * view.max_raise else total)


def lead(view: View, pots: float, or_call: float) -> Move:
    """Make the round's first bet; if somebody already has, call one of up to `or_call` pots."""
    raised = any(action.move == "raise" and action.round == view.round for action in view.actions)
    return call(view, or_call) if raised else bet(view, pots)


def back(view: View, pots: float, samples: int | None = None) -> Move:
    """Go on with a hand, by its equity: bet it as the favourite, call at a fair price, else let it go."""
    if view.game == "one-chip":
        return STAY
    # Equity supposes random hands. Whoever raises has better, so each raise is one more hand to beat.
    raises = sum(action.move == "raise" and action.seat != view.seat for action in view.actions)
    equity = view.equity(samples=samples) ** (1 + raises / view.opponents)
    if equity > 1.2 / (view.opponents + 1) + 0.06 * raises:
        return bet(view, pots)
    cheap = view.to_call <= view.stakes.big_blind
    return STAY if cheap or equity * (view.pot + view.to_call) >= view.to_call else FOLD
