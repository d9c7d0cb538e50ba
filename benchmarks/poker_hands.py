"""Hands a second on one core in each preset: agents who always stay, through PokerMaster, beside a peer's callers.

The peer is OpenSpiel where it has the game, and otherwise PokerKit. The two take turns in short bursts and are timed in
CPU seconds, so a busy machine slows them alike.
"""

import random
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

import pokerkit

from benchmarks.figures import ratios, spread, target
from holecard.poker import STAY, Move, PokerAgent, PokerMaster, View
from holecard.poker.variants import PRESETS, Variant

HANDS = 2_000
POKERKIT_HANDS = 5
BURSTS = 21
TARGETS = {"one-chip": 2}
"""Times the peer's speed, where that is not 1."""

_HOLDEM = {
    "numRounds": 4,
    "firstPlayer": "3 1 1 1",
    "numSuits": 4,
    "numRanks": 13,
    "numHoleCards": 2,
    "numBoardCards": "0 3 1 1",
}
_NO_LIMIT = {
    **_HOLDEM,
    "betting": "nolimit",
    "bettingAbstraction": "fcpa",
    "numPlayers": 6,
    "blind": "1 2 0 0 0 0",
    "stack": "200 200 200 200 200 200",
}
_LIMIT = {
    **_HOLDEM,
    "betting": "limit",
    "numPlayers": 4,
    "blind": "1 2 0 0",
    "raiseSize": "2 2 4 4",
    "maxRaises": "4 4 4 4",
}
_IN_OPEN_SPIEL: dict[str, tuple[str, dict[str, object], int]] = {
    "one-chip": ("universal_poker", _NO_LIMIT, 1),
    "no-limit": ("universal_poker", _NO_LIMIT, 1),
    "limit": ("universal_poker", _LIMIT, 1),
    "kuhn": ("kuhn_poker", {}, 0),
    "leduc": ("leduc_poker", {}, 1),
}
"""The game, its parameters, and the action that checks or calls."""
_IN_POKERKIT = {"omaha": pokerkit.PotLimitOmahaHoldem, "short-deck": pokerkit.NoLimitShortDeckHoldem}

Burst = Callable[[int], int]
"""Plays some hands from a seed, and returns how many."""


class Stayer(PokerAgent):
    def decide(self, view: View) -> Move:
        return STAY


def seats_of(variant: Variant) -> int:
    """OpenSpiel crashes on a limit game of more than four."""
    return min(4, variant.usual_seats) if variant.bets else variant.usual_seats


def holecard(variant: Variant, seed: int) -> int:
    """A whole tournament, from seating to the report. The stacks are deep enough that all play every hand."""
    seats = seats_of(variant)
    report = PokerMaster(seats, 4 * HANDS + 4, HANDS, [Stayer] * seats, seed=seed, game=variant).run().to_dict()
    assert all(standing["played"] == HANDS and not standing["faults"] for standing in report["standings"])
    return HANDS


def open_spiel(variant: Variant) -> Burst:
    """OpenSpiel at its best: loaded once, and given cards from our own shuffle rather than asked for its chances."""
    try:
        import pyspiel  # type: ignore[import-not-found, unused-ignore]
    except ImportError:
        sys.exit("This benchmark needs its peer: pip install open_spiel")
    name, parameters, call = _IN_OPEN_SPIEL[variant.name]
    game, dealt = pyspiel.load_game(name, parameters), variant.cards_dealt(seats_of(variant))
    chance, terminal = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)

    def play(seed: int) -> int:
        sample, deck, decisions = random.Random(seed).sample, list(range(len(variant.deck))), 0
        for _ in range(HANDS):
            cards = sample(deck, dealt)
            state = game.new_initial_state()
            while (player := state.current_player()) != terminal:
                if player == chance:
                    state.apply_action(cards.pop())
                else:
                    state.legal_actions()
                    state.information_state_string(player)
                    state.apply_action(call)
                    decisions += 1
            state.returns()
        assert decisions == len(variant.rounds) * seats_of(variant) * HANDS
        return HANDS

    return play


def poker_kit(variant: Variant) -> Burst:
    rules = _IN_POKERKIT[variant.name](tuple(pokerkit.Automation), True, 0, (1, 2), 2)

    def play(seed: int) -> int:
        random.seed(seed)
        for _ in range(POKERKIT_HANDS):
            state = rules(200, seats_of(variant))
            while state.status:
                state.check_or_call()
        return POKERKIT_HANDS

    return play


def rate(burst: Burst, seed: int) -> float:
    start = time.process_time()
    return burst(seed) / (time.process_time() - start)


def main() -> None:
    print(f"Hands a CPU-second, to showdown; {BURSTS} bursts of {HANDS:,}")
    for name, variant in PRESETS.items():
        peer, burst = ("PokerKit", poker_kit(variant)) if name in _IN_POKERKIT else ("OpenSpiel", open_spiel(variant))
        rates = [(rate(partial(holecard, variant), seed), rate(burst, seed)) for seed in range(BURSTS)]
        ours, theirs = zip(*rates, strict=True)
        lead, least = ratios(ours, theirs), TARGETS.get(name, 1)
        print(
            f"  {name:<10}  {seats_of(variant)} seats  {spread(ours)}; {peer} {spread(theirs)}; {spread(lead, 2, '×')}"
        )
        target(f"{name} at least {least}× {peer}", median(lead) >= least)


if __name__ == "__main__":
    main()
