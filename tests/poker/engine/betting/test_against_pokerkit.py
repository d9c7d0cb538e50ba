"""Random games, played here and then move by move in PokerKit. The manual explains each difference."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

import pytest
from pokerkit import (
    Automation,
    FixedLimitTexasHoldem,
    Mode,
    NoLimitShortDeckHoldem,
    NoLimitTexasHoldem,
    PotLimitOmahaHoldem,
)

from holecard.poker.phh.export import written
from support.poker import wild_game

AUTOMATIC = tuple(set(Automation) - {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING})
RULES = {
    "no-limit": NoLimitTexasHoldem,
    "limit": FixedLimitTexasHoldem,
    "omaha": PotLimitOmahaHoldem,
    "short-deck": NoLimitShortDeckHoldem,
}


@lru_cache
def judged_once(hand_type):
    """PokerKit's own verdict, kept: judging the same hands again for each pot was most of this test's time."""
    judge = lru_cache(hand_type.from_game)

    class JudgedOnce(hand_type):
        @classmethod
        def from_game(cls, hole_cards, board_cards=()):
            return judge(tuple(hole_cards), tuple(board_cards))

    return JudgedOnce


def pokerkit_table(record):
    small, big, ante = record.stakes
    rules = RULES[record.game](
        AUTOMATIC,
        True,
        ante,
        (small, big),
        *((big, 2 * big) if record.game == "limit" else (big,)),
        mode=Mode.CASH_GAME,
        divmod=lambda chips, winners: (Fraction(chips, winners), 0),
    )
    rules.hand_types = tuple(map(judged_once, rules.hand_types))
    state = rules(record.setup.stacks, len(record.setup.stacks))
    for cards in record.holes:
        state.deal_hole(written(cards))
    return state


def deal_the_board(state, board):
    while state.can_burn_card("??"):
        dealt = len(state.board_cards)
        state.burn_card("??")
        state.deal_board(written(board[dealt : max(3, dealt + 1)]))


def exact_stacks(record):
    """Our result with each pot split into fractions, after checking that whole chips come as near as they can."""
    stacks = [Fraction(seat.after) for seat in record.seats]
    for pot in record.pots:
        assert list(pot.shares) == sorted(pot.shares, reverse=True)
        assert pot.shares[0] - pot.shares[-1] <= 1
        for seat, share in zip(pot.winners, pot.shares, strict=True):
            stacks[seat] += Fraction(pot.chips, len(pot.winners)) - share
    return stacks


def known_difference(view, they_allow):
    """Worked out from the view alone, without the engine's own count of raises."""
    this_round = [action for action in view.actions if action.round == view.round]
    high, raises = 0, []
    for action in this_round:
        if action.move == "raise":
            raises.append(action.bet - high)
        high = max(high, action.bet)
    has_acted = any(action.seat == view.seat and not action.forced for action in this_round)
    least = view.stakes.big_blind * (2 if view.game == "limit" and view.round in ("turn", "river") else 1)
    if they_allow and not view.can_raise and has_acted and view.to_call < least and max(raises) < least:
        return "PokerKit reopens after an all-in for less than the least bet"
    if view.can_raise and not they_allow and has_acted and raises[-1] < max(raises) <= view.to_call:
        return "PokerKit stays closed to a player who faces a full raise"
    return None


def compare(game, number, seen):
    record, agents = wild_game(number, game)
    state = pokerkit_table(record)
    for action in (action for action in record.actions if not action.forced):
        view = agents[action.seat].views.pop(0)
        deal_the_board(state, record.board)
        assert (state.actor_index, state.checking_or_calling_amount) == (view.seat, view.to_call)
        assert (state.total_pot_amount, state.stacks) == (view.pot, [seat.chips for seat in view.seats])
        least, most = (
            state.min_completion_betting_or_raising_to_amount,
            state.max_completion_betting_or_raising_to_amount,
        )
        seen["decisions"] += 1
        if (least or 0, most or 0) != (view.min_raise, view.max_raise):
            difference = known_difference(view, they_allow=most is not None)
            assert difference, f"PokerKit offers {least} to {most} in {view}"
            seen[difference] += 1
            if action.move == "raise":
                seen["games that PokerKit could not finish"] += 1
                return
        if action.move == "raise":
            state.complete_bet_or_raise_to(action.bet)
        elif action.move == "fold":
            state.fold()
        else:
            state.check_or_call()
    deal_the_board(state, record.board)
    assert not state.status
    assert state.stacks == exact_stacks(record)
    seen["games"] += 1
    raises = Counter(action.round for action in record.actions if action.move == "raise")
    seen["with four raises in a round"] += max(raises.values(), default=0) >= 4
    seen["with side pots"] += len(record.pots) > 1
    seen["with a split pot"] += any(len(pot.winners) > 1 for pot in record.pots)
    seen["with a returned bet"] += record.returned is not None


@pytest.mark.slow
@pytest.mark.timeout(0)
@pytest.mark.filterwarnings("ignore:There is no reason for this player to fold", "ignore:A card being dealt")
@pytest.mark.parametrize("game", RULES)
def test_the_player_to_act_the_legal_range_and_the_payouts_are_pokerkits(game, long_run):
    games = 50_000 if long_run else 300 if game == "no-limit" else 100
    seen = Counter()
    for number in range(1, games + 1):
        try:
            compare(game, number, seen)
        except Exception as error:
            error.add_note(f"in wild_game({number}, {game!r})")
            raise
    print(dict(seen))
    assert seen["games"] >= 0.99 * games
    assert seen["with side pots"] > games / 4
    assert min(seen["with a split pot"], seen["with a returned bet"]) > games / 50
    assert seen["with four raises in a round"]
