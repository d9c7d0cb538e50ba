"""How strong Champion is, with 95% intervals. Its settings were chosen on other seeds than these."""

import time
from argparse import ArgumentParser
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, median

from benchmarks.best_response import LocalBestResponse
from benchmarks.card_blind import CardBlind, simple_strategies
from benchmarks.figures import percentile, target
from benchmarks.matches import Maker, play_tables, with_interval
from holecard.league import schedule
from holecard.league.intervals import interval
from holecard.poker import FOLD, STAY, Move, PokerAgent, PokerMaster, View
from holecard.poker.agents import BUILT_IN
from holecard.poker.agents.champion import Champion
from holecard.poker.agents.sizing import bet
from holecard.poker.variants import PRESETS

NAME = "Champion"
BIG_BLINDS_PER_CHIP = 0.5
VARIANTS = ("one-chip", "no-limit")
REPEATS = {"no-limit": 1, "one-chip": 10}
"""In one-chip, two tight players seldom meet in a pot, so it takes many more blocks to tell them apart."""


class Threshold(PokerAgent):
    """Goes on while its equity against one random hand is above `stays`, and bets the pot above `bets`."""

    def __init__(self, stays: float, bets: float) -> None:
        self.stays, self.bets = stays, bets

    def decide(self, view: View) -> Move:
        equity = view.equity(opponents=1)
        return bet(view, 1) if equity > self.bets else STAY if equity > self.stays or not view.to_call else FOLD


class MadeHands(PokerAgent):
    """Starts with a pair of sevens or better, or an ace and a ten or better. It goes on only with a pair of its own."""

    def decide(self, view: View) -> Move:
        low, high = sorted(card.rank for card in view.cards)
        if view.board:
            good = low == high or any(card.rank in (low, high) for card in view.board)
        else:
            good = low == high >= 7 or (high == 14 and low >= 10)
        return bet(view, 0.75) if good and not view.to_call else STAY if good or not view.to_call else FOLD


STRANGERS: dict[str, Maker] = {
    "tight": partial(Threshold, 0.6, 0.75),
    "tight, by its cards": MadeHands,
    "loose": partial(Threshold, 0.35, 0.55),
    "card-blind pot bettor": partial(CardBlind, simple_strategies()[32]),
    "card-blind all-in": partial(CardBlind, simple_strategies()[64]),
}


class Timed(Champion):
    def __init__(self, milliseconds: list[float]) -> None:
        super().__init__()
        self.milliseconds = milliseconds

    def decide(self, view: View) -> Move:
        began = time.process_time()
        move = super().decide(view)
        self.milliseconds.append(1000 * (time.process_time() - began))
        return move


def heads_up(variant: str, games: int, seed: str, name: str, maker: Maker) -> dict[int, float]:
    shape = schedule.shape(games, 2)
    return play_tables(
        {NAME: Champion, name: maker},
        [(NAME, name)] * shape.blocks * REPEATS[variant],
        variant,
        shape.deals,
        f"{seed} {name}",
    )[NAME]


def against_each(
    pool: Executor, makers: dict[str, Maker], variant: str, games: int, seed: str
) -> list[dict[int, float]]:
    unit, scale = ("big blinds", BIG_BLINDS_PER_CHIP) if PRESETS[variant].has_blinds else ("chips", 1)
    print(f"Heads-up {variant}, {unit} per 100 games, {games * REPEATS[variant]:,} games against each")
    results = list(pool.map(partial(heads_up, variant, games, seed), makers, makers.values()))
    for name, result in zip(makers, results, strict=True):
        print(f"  {name:<22} {with_interval(result, scale)}", flush=True)
    return results


def built_ins(pool: Executor, games: int, seed: str) -> None:
    results = against_each(pool, dict(BUILT_IN), "no-limit", games, seed)
    overall = {block: fmean(result[block] for result in results) for block in results[0]}
    print(f"  {'On average':<22} {with_interval(overall, BIG_BLINDS_PER_CHIP)}")
    target("at least +40 on average", fmean(overall.values()) * BIG_BLINDS_PER_CHIP >= 40)
    target("behind none", all(fmean(result.values()) > 0 for result in results))


def strangers(pool: Executor, games: int, seed: str) -> None:
    results = against_each(pool, STRANGERS, "no-limit", games, seed)
    results += against_each(pool, dict(list(STRANGERS.items())[:-1]), "one-chip", games, seed)
    target("ahead of each, with the whole interval", all(interval(result)[0] > 0 for result in results))


def best_response(pool: Executor, games: int, seed: str) -> None:
    halves = pool.map(partial(heads_up, "no-limit", games // 2, seed), ("first", "second"), [LocalBestResponse] * 2)
    won = dict(enumerate(-result for half in halves for result in half.values()))
    print(
        f"A local best response wins {with_interval(won, BIG_BLINDS_PER_CHIP)} big blinds per 100, in {games:,} games"
    )


def speed(_pool: Executor, _games: int, seed: str) -> None:
    print("CPU time for a decision")
    medians = []
    for variant, seats in ((variant, seats) for variant in VARIANTS for seats in (2, 6, 10)):
        times: list[float] = []
        for _ in PokerMaster(seats, 200, 200, [Timed(times)], seed=Random(seed).getrandbits(32), game=variant).play():
            pass
        medians.append(median(times))
        print(f"  {variant}, {seats} seats: median {medians[-1]:.2f} ms, 99% {percentile(times, 99):.1f} ms")
    target("each median under 5 ms", max(medians) < 5)


def main() -> None:
    parts = {part.__name__: part for part in (built_ins, strangers, best_response, speed)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", default="held out")
    parser.add_argument("--only", choices=parts, action="append")
    options = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        for name in options.only or parts:
            parts[name](pool, options.games, options.seed)


if __name__ == "__main__":
    main()
