"""Hands a second on one core: six agents who always stay, through PokerMaster, beside OpenSpiel's six callers.

The three take turns in short bursts and are timed in CPU seconds, so a busy machine slows them alike.
"""

import random
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from benchmarks.figures import ratios, spread, target
from holecard.poker import STAY, Move, PokerAgent, PokerMaster, View

SEATS = 6
HANDS = 2_000
BURSTS = 21
TARGETS = {"one-chip": 2, "no-limit": 1}

_CALL = 1
_SIX_HANDED_NO_LIMIT = {
    "betting": "nolimit",
    "bettingAbstraction": "fcpa",
    "numPlayers": SEATS,
    "numRounds": 4,
    "blind": "1 2 0 0 0 0",
    "firstPlayer": "3 1 1 1",
    "numSuits": 4,
    "numRanks": 13,
    "numHoleCards": 2,
    "numBoardCards": "0 3 1 1",
    "stack": "200 200 200 200 200 200",
}


class Stayer(PokerAgent):
    def decide(self, view: View) -> Move:
        return STAY


def holecard(game: str, seed: int) -> None:
    """A whole tournament, from seating to the report. The stacks are deep enough that all six play every hand."""
    report = PokerMaster(SEATS, 4 * HANDS + 4, HANDS, [Stayer] * SEATS, seed=seed, game=game).run().to_dict()
    assert all(standing["played"] == HANDS and not standing["faults"] for standing in report["standings"])


def open_spiel() -> Callable[[int], None]:
    """OpenSpiel at its best: loaded once, and given cards from our own shuffle rather than asked for its chances."""
    try:
        import pyspiel  # type: ignore[import-not-found, unused-ignore]
    except ImportError:
        sys.exit("This benchmark needs its peer: pip install open_spiel")
    game = pyspiel.load_game("universal_poker", _SIX_HANDED_NO_LIMIT)
    chance, terminal = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)

    def play(seed: int) -> None:
        sample, deck, decisions = random.Random(seed).sample, list(range(52)), 0
        for _ in range(HANDS):
            cards = sample(deck, 2 * SEATS + 5)
            state = game.new_initial_state()
            while (player := state.current_player()) != terminal:
                if player == chance:
                    state.apply_action(cards.pop())
                else:
                    state.legal_actions()
                    state.information_state_string(player)
                    state.apply_action(_CALL)
                    decisions += 1
            state.returns()
        assert decisions == 4 * SEATS * HANDS

    return play


def main() -> None:
    runners: dict[str, Callable[[int], None]] = {"OpenSpiel": open_spiel()}
    runners.update({game: partial(holecard, game) for game in TARGETS})
    rates: dict[str, list[float]] = {name: [] for name in runners}
    for burst in range(BURSTS):
        for name, run in runners.items():
            start = time.process_time()
            run(burst)
            rates[name].append(HANDS / (time.process_time() - start))
    print(f"Hands a CPU-second, six seats to showdown; {BURSTS} bursts of {HANDS:,}")
    print(f"  OpenSpiel  {spread(rates['OpenSpiel'], 0)}")
    for game, least in TARGETS.items():
        lead = ratios(rates[game], rates["OpenSpiel"])
        print(f"  {game:<9}  {spread(rates[game])}, against OpenSpiel {spread(lead, 2, '×')}")
        target(f"{game} at least {least}× OpenSpiel", median(lead) >= least)


if __name__ == "__main__":
    main()
