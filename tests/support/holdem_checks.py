"""What must hold of any hold'em history, checked without the table's own code."""

import warnings

import pytest
from pokerkit import CheckingOrCalling, CompletionBettingOrRaisingTo, Folding, HandHistory


def stacks_after(game):
    """By seat."""
    stacks = {seat["seat"]: seat["chips"] for seat in game["seats"]}
    for action in game["actions"]:
        stacks[action["seat"]] -= action["paid"]
    for payout in game["payouts"]:
        stacks[payout["seat"]] += payout["chips"]
    return stacks


def check_with_pokerkit(games, phh):
    for game, history in zip(games, HandHistory.loads_all(phh), strict=True):
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "There is no reason for this player to fold")
            *_, state = history
        ours = [stacks_after(game)[seat - 1] for seat in history.seats]
        odd_chips = sum(pot["chips"] % len(pot["winners"]) for pot in game["pots"])
        assert not state.status and state.stacks == pytest.approx(ours, abs=odd_chips, rel=0), history.dumps()
        # PokerKit makes up the moves that it finds missing.
        moves = sum(
            isinstance(op, CheckingOrCalling | CompletionBettingOrRaisingTo | Folding) for op in state.operations
        )
        assert moves == sum(action["move"] not in ("ante", "blind") for action in game["actions"]), history.dumps()


def check_big_blinds(games):
    """Each hand's big blind is the first seat that is dealt in after the last hand's."""
    last = None
    for game in games:
        seats = [seat["seat"] for seat in game["seats"]]
        from_button = 1 if len(seats) == 2 or game.get("dead_small_blind") else 2
        big_blind = seats[(seats.index(game["button"]) + from_button) % len(seats)]
        assert last is None or big_blind == next((seat for seat in seats if seat > last), seats[0]), game["number"]
        last = big_blind
