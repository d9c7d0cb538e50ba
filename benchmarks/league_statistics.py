"""How often a league's intervals hold the truth, and how many games the rotation of seats saves.

Leagues are played by the product's own Season, in this process and without isolation, which changes no result.
"""

import tempfile
from argparse import ArgumentParser
from concurrent.futures import Future
from pathlib import Path
from statistics import fmean, median, stdev, variance

from benchmarks.league import write_class
from holecard.arena.files.discovery import Discovery, find_agents
from holecard.arena.league.block import Block, Outcome, Place, play_block
from holecard.arena.league.ranking import Ranking, rank
from holecard.arena.league.run import Format, LeagueRun
from holecard.arena.runner.isolation import Isolation
from holecard.arena.runner.launcher import Launcher, RunOptions
from holecard.poker.agents import BUILT_IN
from holecard.poker.engine.setup import GAMES, NO_LIMIT, ONE_CHIP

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

_LAUNCHER = Launcher(RunOptions(Isolation.TRUSTED))


class _Here:
    def size(self) -> int:
        return 1

    def submit(self, block: Block) -> Future[Outcome]:
        future: Future[Outcome] = Future()
        future.set_result(play_block(block, _LAUNCHER))
        return future

    def close(self) -> None:
        pass


def leagues(discovery: Discovery, built_ins: list[str], game: str, games: int, count: int) -> list[Ranking]:
    rankings = []
    for seed in range(count):
        league_run = LeagueRun(discovery, built_ins, Format(game, games, seed), _Here())
        for _ in league_run.play():
            pass
        rankings.append(rank(league_run))
    return rankings


def coverage(title: str, rankings: list[Ranking], *, identical: bool = True) -> None:
    """The truth is zero for identical agents. For a mixed class it is taken to be the mean over all the leagues."""
    standings = [standing for ranking in rankings for standing in ranking.standings]
    names = {standing.agent for standing in standings}
    truth = {name: 0 if identical else fmean(one.per_100 for one in standings if one.agent == name) for name in names}
    shares = [
        fmean(one.interval[0] <= truth[one.agent] <= one.interval[1] for one in ranking.standings)
        for ranking in rankings
    ]
    line = f"  {title:<52} {fmean(shares):.1%} ± {stdev(shares) / len(shares) ** 0.5:.1%} of {len(standings):,}"
    if identical:
        apart = fmean(one.rank_range[0] - 1 for one in standings) * 2 / (len(names) - 1)
        line += f"; pairs told apart {apart:.1%}"
    else:
        reach = fmean(one.interval[1] - one.per_100 for one in standings)
        needed = 1.96 * fmean(stdev(one.per_100 for one in standings if one.agent == name) for name in names)
        line += f"; half-width {reach:.1f}, where {needed:.1f} would do"
    print(line, flush=True)


def saving(game: str, blocks: int) -> None:
    """Six built-ins, with the same deals in every pass and with new ones. The variances' ratio is that of games."""
    places = tuple(Place(name, name) for name in list(BUILT_IN)[:6])
    rotated, plain = [], []
    for number in range(blocks):
        rotated.append([play_block(Block(game, f"{number}", places, 2, 6), _LAUNCHER)])
        turns = [places[turn:] + places[:turn] for turn in range(6)]
        plain.append([play_block(Block(game, f"{number}/{turn[0].name}", turn, 2, 1), _LAUNCHER) for turn in turns])

    def noise(runs: list[list[Outcome]], name: str) -> float:
        return float(variance(sum(outcome.scores[name].counts["chips"] for outcome in run) for run in runs))

    ratios = [noise(plain, place.name) / noise(rotated, place.name) for place in places]
    print(f"  {game:<9} {median(ratios):.2f} times ({min(ratios):.2f} to {max(ratios):.2f} by agent)", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--leagues", type=int, default=200, help="for each line of coverage")
    parser.add_argument("--blocks", type=int, default=1000, help="for each line of saving")
    options = parser.parse_args()
    print("Intervals that hold the truth, with the standard error")
    for game, agents, games in ((ONE_CHIP, 6, 72), (ONE_CHIP, 9, 1000), (NO_LIMIT, 6, 72), (NO_LIMIT, 6, 1000)):
        rankings = leagues(Discovery(), ["Random"] * agents, game, games, options.leagues)
        coverage(f"{agents} of Random, {game}, {games:,} games", rankings)
    with tempfile.TemporaryDirectory() as moody, tempfile.TemporaryDirectory() as mixed:
        for number in range(6):
            Path(moody, f"moody_{number}.py").write_text(MOODY)
        rankings = leagues(find_agents(Path(moody)), [], ONE_CHIP, 500, options.leagues)
        coverage("6 of one agent with memory, one-chip, 500 games", rankings)
        write_class(Path(mixed), 12)
        rankings = leagues(find_agents(Path(mixed)), [], ONE_CHIP, 1000, max(options.leagues // 5, 2))
        coverage("12 different agents, one-chip, 1,000 games", rankings, identical=False)
    print("Games needed without the rotation, for the same precision")
    for game in GAMES:
        saving(game, options.blocks)


if __name__ == "__main__":
    main()
