"""From an opinion of a hand to a legal move. With one-chip betting, `give_up` folds and the others stay."""

from holecard.poker.agents.defence import share_to_defend, still_to_act, top_share
from holecard.poker.game import View
from holecard.poker.moves import FOLD, STAY, Move, raise_to
from holecard.poker.variants import ROUNDS


def give_up(view: View) -> Move:
    """For a hand that the agent does not like. With raises, it still goes on with the best of those: see `defence`."""
    if not view.variant.betting.can_raise:
        return FOLD
    if not view.to_call:
        return STAY
    if not view.board and not _raised(view):
        # With few players left to act, the blinds are worth a try.
        return bet(view, pots=0.75) if top_share(view) <= 0.5 / _left(view) ** 1.3 else FOLD
    return _call_with_top(view, share_to_defend(view))


def call(view: View, up_to: float) -> Move:
    """For a fair hand: call up to `up_to` times the pot that the bet was made into, or open the betting."""
    if not view.variant.betting.can_raise:
        return STAY
    if not view.board and not _raised(view):
        return play_on(view, pots=0.75)
    if view.to_call <= up_to * (view.pot - view.to_call):
        return _call_with_top(view, 2 * share_to_defend(view))
    return give_up(view)


def bet_first(view: View, pots: float, or_call: float) -> Move:
    """Make the round's first bet. If somebody already has, call one of up to `or_call` pots."""
    if _raised(view):
        # The agents' rules know hold'em's best hands, and not those of other variants.
        unbeatable = not view.variant.has_holdem_cards and view.equity(opponents=1) == 1
        return bet(view, pots) if unbeatable else call(view, or_call)
    return STAY if _raiser_is_behind(view) else bet(view, pots)


def play_on(view: View, pots: float) -> Move:
    """For a hand that the agent likes: bet or raise with the best of those, and check or call with most others."""
    if not view.variant.betting.can_raise:
        return STAY
    top, share = top_share(view), share_to_defend(view)
    if _raised(view):
        return bet(view, pots) if top <= share / (6 if view.board else 3) else _call_with_top(view, 1.25 * share)
    if view.board:
        return bet(view, pots) if top <= 0.4 * share / view.opponents**0.5 and not _raiser_is_behind(view) else STAY
    if not view.to_call:
        return bet(view, pots) if top <= 0.4 / view.opponents else STAY
    return bet(view, pots) if top <= 0.9 / _left(view) ** 0.9 else FOLD


def bet(view: View, pots: float) -> Move:
    """Bet or raise by this share of the pot, as near as the rules allow."""
    if not view.can_raise:
        return STAY
    total = max(view.min_raise, view.bet + view.to_call + round(pots * (view.pot + view.to_call)))
    # A bet of most of the stack would leave too little to fold for.
    return raise_to(view.max_raise if 3 * total >= 2 * view.max_raise else total)


def check_or_fold(view: View) -> Move:
    """Pay nothing more, but never fold where a check is free."""
    return FOLD if view.to_call else STAY


def _call_with_top(view: View, share: float) -> Move:
    cheap = 5 * view.to_call <= view.pot and view.equity(opponents=1) > 0.25
    return STAY if cheap or top_share(view) <= share else check_or_fold(view)


def _raised(view: View) -> bool:
    return any(action.move == "raise" and action.round == view.round for action in view.actions)


def _raiser_is_behind(view: View) -> bool:
    """Whether the last round's raiser is still to act. If every hand checks to it, a check shows no weakness."""
    last_round = ROUNDS[ROUNDS.index(view.round) - 1]
    raisers = [action.seat for action in view.actions if action.move == "raise" and action.round == last_round]
    return bool(raisers) and raisers[-1] in view.setup.order[view.position + 1 :]


def _left(view: View) -> int:
    return max(1, still_to_act(view))
