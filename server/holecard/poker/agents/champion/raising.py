"""Play with raises: open by position, then take the move that is expected to win most chips."""

from math import fsum, prod

from holecard.poker.agents.champion.habits import Habits
from holecard.poker.agents.champion.ranges import Range, opponents_ranges
from holecard.poker.agents.champion.spots import facing_raise
from holecard.poker.agents.defence import still_to_act, top_share
from holecard.poker.agents.sizing import bet, check_or_fold
from holecard.poker.game import View
from holecard.poker.moves import STAY, Move, raise_to

_OPENING_SHARES = (0.3, 0.55, 0.42, 0.28, 0.21, 0.17, 0.14, 0.12, 0.11, 0.1)
"""The share of starting hands to raise with, by the number of players still to act."""
_SHORT_STACK = 12
"""With no more big blinds than this, the first raise is all-in."""
_SIZES = {"preflop": (1.0,), "flop": (0.6, 1.0), "turn": (0.6, 1.0), "river": (0.6, 1.0, 1.7)}
_LARGEST_ALL_IN = 2.0
_RAISE_MARGIN = 0.12
"""A raise must beat staying by this share of its size, since the estimate leaves out being raised again."""
_KEPT_LAST, _KEPT_EARLIER = 0.95, 0.85
_STRONG_GAIN = 0.6
"""With betting to come, a hand wins less than its share if it must act first, and more if it is strong."""


def raising_move(view: View, habits: Habits) -> Move:
    if not view.board and not any(action.move == "raise" for action in view.actions):
        return _open(view)
    ranges = opponents_ranges(view, habits)
    called = view.bet + view.to_call
    worth = {check_or_fold(view): 0.0, STAY: _worth(view, habits, ranges, called)}
    for move in _raises(view):
        worth[move] = _worth(view, habits, ranges, move.to) - _RAISE_MARGIN * (min(move.to, _reach(view)) - called)
    return max(worth, key=worth.__getitem__)


def _open(view: View) -> Move:
    callers = sum(action.move == "stay" for action in view.actions)
    top, share = top_share(view), _OPENING_SHARES[still_to_act(view)] / (1 + callers / 2)
    if top <= share and view.can_raise:
        short = min(view.max_raise, _reach(view)) <= _SHORT_STACK * view.stakes.big_blind
        return raise_to(view.max_raise) if short else bet(view, pots=1 if callers else 0.75)
    cheap = 5 * view.to_call <= view.pot
    return STAY if top <= (0.7 if cheap else 2 * share if callers else share) else check_or_fold(view)


def _raises(view: View) -> list[Move]:
    if not view.can_raise:
        return []
    moves = [bet(view, pots) for pots in _SIZES[view.round]]
    if min(view.max_raise, _reach(view)) - view.bet - view.to_call <= _LARGEST_ALL_IN * (view.pot + view.to_call):
        moves.append(raise_to(view.max_raise))
    return list(dict.fromkeys(moves))


def _reach(view: View) -> int:
    """The largest bet in this round that an opponent could match."""
    return max(seat.bet + seat.chips for seat in view.seats if not seat.folded and seat.seat != view.seat)


def _worth(view: View, habits: Habits, ranges: dict[int, Range], total: int) -> float:
    """The chips to expect from making one's bet in this round `total`, compared with folding."""
    seats, reach = view.seats, _reach(view)
    total = min(total, reach)
    cost = total - view.bet
    stake = next(seat.paid for seat in seats if seat.seat == view.seat) + cost
    pot = cost + sum(min(seat.paid, stake) for seat in seats)
    raisers = {action.seat for action in view.actions if action.round == view.round and action.move == "raise"}
    owed = {seat.seat: max(0, min(total - seat.bet, seat.chips)) for seat in seats if seat.seat in ranges}
    waiting = sum(map(bool, owed.values()))
    # For each opponent: what it owes, its chance to pay that, and for each outcome its chance to pay and then win.
    opponents = []
    for seat in seats:
        if held := ranges.get(seat.seat):
            pays = 1.0
            if owed[seat.seat]:
                spot = facing_raise(view.round, pot, owed[seat.seat], waiting // 2, seat.seat in raisers)
                pays = habits.expect(seat.agent, spot).goes_on
                held = held.after_going_on(view.round, pays)
            opponents.append((owed[seat.seat], pays, [pays * chance for chance in held.chances_to_win()]))
    outcomes = len(opponents[0][2])
    winning = taken = 0.0
    for outcome in range(outcomes):
        chance = prod(1 - wins[outcome] for _, _, wins in opponents) / outcomes
        others_pay = fsum(owes * (pays - wins[outcome]) / (1.0001 - wins[outcome]) for owes, pays, wins in opponents)
        winning += chance
        taken += chance * (pot + others_pay)
    all_fold = prod(1 - pays for _, pays, _ in opponents)
    if view.round == view.variant.rounds[-1] or cost >= view.chips or total == reach or all_fold == 1:
        return taken - cost
    share_if_called = (winning - all_fold) / (1 - all_fold)
    kept = (_KEPT_EARLIER if view.behind else _KEPT_LAST) + _STRONG_GAIN * (share_if_called - 0.4)
    return all_fold * pot + kept * (taken - all_fold * pot) - cost
