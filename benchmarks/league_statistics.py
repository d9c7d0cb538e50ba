"""How far a league's figures can be trusted: the intervals, and what taking out the luck gains, costs and risks.

Everything is seeded. Leagues are played by `run_league` in this process, without isolation, which changes no result.
"""

import os
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from statistics import fmean, median, stdev, variance
from typing import Any
from unittest import mock

from benchmarks.figures import target
from benchmarks.simple_class import write_class
from holecard.agent_files.discovery import Discovery, find_agents
from holecard.league.block import Block, SeatedEntry
from holecard.league.block_run import Outcome, play_block
from holecard.league.deals import Deals
from holecard.league.pools.pool import InlinePool
from holecard.league.ranking import Ranking
from holecard.league.run import run_league
from holecard.league.settings import LeagueSettings
from holecard.league.standings import Standing
from holecard.poker import FOLD, STAY, Hand, Move, PokerAgent, View, raise_to
from holecard.poker.agents import BUILT_IN, built_in
from holecard.poker.engine.player import Player
from holecard.poker.odds.luck import DealLuck
from holecard.poker.variants import PRESETS
from holecard.sandbox.runner.launcher import Launcher, RunOptions

_PRECISION_TARGETS = {"one-chip": 2.5, "no-limit": 1.35}

# Its first game sets how it plays for as long as it remembers, so its games are far from independent.
MOODY = """
from holecard.poker import FOLD, STAY, PokerAgent

class Moody(PokerAgent):
    careful = None

    def decide(self, view):
        return FOLD if self.careful and view.board and view.category < 1 else STAY

    def remember(self, hand):
        if self.careful is None:
            self.careful = self.random.random() < 0.5
"""


class MissCollector(PokerAgent):
    """Wants credit for bad luck: it builds a pot while its cards can miss, and folds as soon as they have hit."""

    def decide(self, view: View) -> Move:
        if view.board and view.category >= 1:
            return FOLD
        return raise_to(view.min_raise) if view.can_raise and view.pot < 40 else STAY


class WellTimedQuitter(PokerAgent):
    """Plays as high as it can until it has lost a showdown with a good start, and then folds to keep that bad luck."""

    unlucky = False

    def decide(self, view: View) -> Move:
        if self.unlucky or view.cards[0].rank + view.cards[1].rank < 18:
            return FOLD
        return raise_to(view.max_raise) if view.can_raise else STAY

    def remember(self, hand: Hand) -> None:
        self.unlucky |= hand.showdown and hand.net < -2


def leagues(
    agents: Path | Sequence[str], variant: str, games: int, count: int, *, trusted: bool = True
) -> list[Ranking]:
    """`agents` is a class folder, or the names of built-in agents."""
    discovery, built_ins = (find_agents(agents), ()) if isinstance(agents, Path) else (Discovery(), agents)
    with closing(InlinePool(RunOptions.here(trusted))) as pool:
        return [
            run_league(discovery, LeagueSettings(variant, games, seed), pool, built_ins=built_ins).ranking
            for seed in range(count)
        ]


def coverage(count: int) -> None:
    print("Intervals that hold the truth, with the standard error")
    for variant, agents, games in (
        ("one-chip", 6, 72),
        ("one-chip", 9, 1000),
        ("no-limit", 6, 72),
        ("no-limit", 6, 1000),
    ):
        _covered(f"{agents} of Random, {variant}, {games:,} games", leagues(["Random"] * agents, variant, games, count))
    with tempfile.TemporaryDirectory() as moody, tempfile.TemporaryDirectory() as mixed:
        for number in range(6):
            Path(moody, f"moody_{number}.py").write_text(MOODY)
        _covered("6 of one agent with memory, one-chip, 500 games", leagues(Path(moody), "one-chip", 500, count))
        write_class(Path(mixed), 12)
        rankings = leagues(Path(mixed), "one-chip", 1000, max(count // 5, 2))
        _covered("12 different agents, one-chip, 1,000 games", rankings, identical=False)


def _covered(title: str, rankings: list[Ranking], *, identical: bool = True) -> None:
    """The truth is zero for identical agents. For a mixed class it is taken to be the mean over all the leagues."""
    standings = [standing for ranking in rankings for standing in ranking.standings]
    names = {standing.agent for standing in standings}
    line = f"  {title:<48}"
    for label, figure, interval in (("chips", "per_100", "interval"), ("skill", "skill", "skill_interval")):
        means = {name: fmean(getattr(one, figure) for one in standings if one.agent == name) for name in names}
        truth = dict.fromkeys(names, 0.0) if identical else means
        shares = [fmean(_holds(one, interval, truth[one.agent]) for one in ranking.standings) for ranking in rankings]
        line += f" {label} {fmean(shares):.1%} ± {stdev(shares) / len(shares) ** 0.5:.1%};"
    if identical:
        line += f" pairs told apart {fmean(one.rank_range[0] - 1 for one in standings) * 2 / (len(names) - 1):.1%}"
    print(line.rstrip(";"), flush=True)


def _holds(standing: Standing, interval: str, truth: float) -> bool:
    low, high = getattr(standing, interval)
    return bool(low <= truth <= high)


def precision(blocks: int) -> None:
    """The ratio of two variances is the ratio of the games that each way needs for one precision."""
    print("Games needed for the same precision, for the median agent (and the range)")
    launcher = Launcher(RunOptions.here(trusted=True))
    seated = tuple(SeatedEntry(name, name) for name in list(BUILT_IN)[:6])
    turns = [seated[turn:] + seated[:turn] for turn in range(6)]

    def noise(runs: list[list[Outcome]], name: str, figure: str) -> float:
        return float(variance(fmean(getattr(outcome.scores[name], figure) for outcome in run) for run in runs))

    def show(title: str, ratios: list[float]) -> float:
        print(f"  {title:<62} {median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f})", flush=True)
        return median(ratios)

    for variant in ("one-chip", "no-limit"):
        rotated = [[play_block(Block(PRESETS[variant], f"{n}", seated, 2, 6), launcher)] for n in range(blocks)]
        plain = [
            [play_block(Block(PRESETS[variant], f"{n}/{turn[0].name}", turn, 2, 1), launcher) for turn in turns]
            for n in range(blocks)
        ]
        chips = {one.name: noise(rotated, one.name, "per_100") for one in seated}
        show(
            f"{variant}, six built-ins: no rotation against rotation",
            [noise(plain, n, "per_100") / chips[n] for n in chips],
        )
        one_table = show(
            f"{variant}, six built-ins: chips against skill", [chips[n] / noise(rotated, n, "skill") for n in chips]
        )
        standings = [
            one
            for ranking in leagues(list(BUILT_IN), variant, 3000, max(blocks // 250, 1))
            for one in ranking.standings
        ]
        ratios = [_squared_widths([one for one in standings if one.agent == name]) for name in BUILT_IN]
        mixed = show(f"{variant}, leagues of the ten: chips' interval against skill's", ratios)
        target(
            f"skill is worth {_PRECISION_TARGETS[variant]} times the games",
            min(one_table, mixed) >= _PRECISION_TARGETS[variant],
        )


def _squared_widths(standings: list[Standing]) -> float:
    chips = sum((one.interval[1] - one.per_100) ** 2 for one in standings)
    return chips / sum((one.skill_interval[1] - one.skill) ** 2 for one in standings)


def cost() -> None:
    print("CPU time that working out the luck adds to a league")
    with tempfile.TemporaryDirectory() as folder:
        write_class(Path(folder), 6)
        for variant in ("one-chip", "no-limit"):
            built_ins = _added_time(f"{variant}, the ten built-ins", list(BUILT_IN), variant, 1500, trusted=True)
            isolated = _added_time(f"{variant}, six simple files", Path(folder), variant, 3000, trusted=False)
            _added_time(f"{variant}, the same with --trusted", Path(folder), variant, 3000, trusted=True)
            target("at most a fifth more, without --trusted", max(built_ins, isolated) <= 0.2)


def _added_time(title: str, agents: Path | Sequence[str], variant: str, games: int, *, trusted: bool) -> float:
    spent = 0.0

    def timed(method: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: object) -> object:
            nonlocal spent
            started = time.process_time()
            result = method(*arguments)
            spent += time.process_time() - started
            return result

        return call

    before = sum(os.times()[:4])
    with mock.patch.multiple(DealLuck, __init__=timed(DealLuck.__init__), of=timed(DealLuck.of)):
        leagues(agents, variant, games, 1, trusted=trusted)
    added = spent / (sum(os.times()[:4]) - before - spent)
    print(f"  {title:<40} {added:.0%}", flush=True)
    return added


def mean_luck(variant: str, blocks: int) -> dict[str, tuple[float, float]]:
    """Each agent's luck per 100 games, with its standard error. There is no rotation, which could hide a bias."""
    kinds = (MissCollector, WellTimedQuitter, built_in("AlwaysStay"), built_in("Random"))
    totals: dict[str, list[float]] = {kind.__name__: [0.0] * blocks for kind in kinds}
    for block in range(blocks):
        players = [Player(kind.__name__, kind()) for kind in kinds]
        deals = Deals(PRESETS[variant], f"bias {block}", len(kinds), 20)
        for record, _ in deals.play(players, 0):
            for name, chips in zip(record.setup.names, deals.luck(record), strict=True):
                totals[name][block] += chips * 100 / 20
    return {name: (fmean(values), stdev(values) / blocks**0.5) for name, values in totals.items()}


def bias(blocks: int) -> None:
    print(f"Luck per 100 games over {20 * blocks:,} games, with the standard error. The first two try to game it")
    for variant in ("one-chip", "no-limit"):
        found = mean_luck(variant, blocks)
        print(
            f"  {variant}: " + "; ".join(f"{name} {mean:+.1f} ± {error:.1f}" for name, (mean, error) in found.items())
        )
        target(
            "each within three standard errors of zero", all(abs(mean) < 3 * error for mean, error in found.values())
        )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--leagues", type=int, default=200, help="for each line of coverage")
    parser.add_argument("--blocks", type=int, default=1000, help="for each line of precision; five times that for bias")
    parser.add_argument("--only", choices=("coverage", "precision", "cost", "bias"), action="append")
    options = parser.parse_args()
    parts: dict[str, Callable[[], None]] = {
        "coverage": lambda: coverage(options.leagues),
        "precision": lambda: precision(options.blocks),
        "cost": cost,
        "bias": lambda: bias(5 * options.blocks),
    }
    for name in options.only or parts:
        parts[name]()


if __name__ == "__main__":
    main()
