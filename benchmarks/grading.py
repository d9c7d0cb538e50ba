"""How long grading takes, how often it misjudges an agent, and how often it flags honest work."""

import math
import os
import tempfile
import textwrap
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import fmean, pstdev

from benchmarks.command import run
from benchmarks.figures import target
from holecard.grading.flags.code import flag_code
from holecard.grading.ready import READY, READY_FOLDER, ready_assignment
from holecard.grading.stopping import Plan
from holecard.league.block import Block, SeatedEntry, play_games
from holecard.league.intervals import critical_t
from holecard.league.score import Score
from holecard.poker.variants import PRESETS

# What students add to the first assignment's starter. Each {…} is drawn anew for each student.
_IDEAS = (
    "if not view.board:\n    worth_a_chip = sum(card.rank for card in view.cards) > {sum}",
    "low, high = sorted(card.rank for card in view.cards)\n"
    "if view.round == 'preflop' and low != high and high < {rank}:\n    return FOLD",
    "if view.cards[0].rank == view.cards[1].rank and view.cards[0].rank >= {rank}:\n    return STAY",
    "if not view.board and view.cards[0].suit == view.cards[1].suit and self.random.random() < {share}:\n"
    "    return STAY",
    "if view.board and view.category < {category}:\n    worth_a_chip = False",
    "if view.draws and view.pot >= {pot}:\n    return STAY",
    "if view.equity() < {share} / view.opponents:\n    return FOLD",
    "price = 4 - ['preflop', 'flop', 'turn', 'river'].index(view.round)\n"
    "worth_a_chip = view.equity() * (view.pot + price * (view.opponents + 1)) > price * (0.6 + {share})",
    "if view.behind == 0 and view.opponents == 1 and self.random.random() < {share}:\n    return STAY",
    "stayers = [action for action in view.actions if action.round == view.round and action.move == 'stay']\n"
    "if len(stayers) > {category} and view.equity() < {share}:\n    worth_a_chip = False",
    "if view.round == 'river':\n    return STAY if view.equity() * (view.pot + 1) > {category} else FOLD",
    "if view.board and max(card.rank for card in view.cards) < max(card.rank for card in view.board) - {category}:\n"
    "    worth_a_chip = worth_a_chip and view.pot > {pot}",
)


def honest_agent(random: Random) -> str:
    """The first assignment's starter, with two to five ideas that others in the class have too."""
    ideas = [
        idea.format(
            sum=random.randint(14, 22),
            rank=random.randint(7, 13),
            share=random.randint(4, 14) / 20,
            category=random.randint(1, 2),
            pot=random.randint(4, 10),
        )
        for idea in random.sample(_IDEAS, random.randint(2, 5))
    ]
    line = "        worth_a_chip = True\n"
    starter = (READY_FOLDER / READY["one-chip"] / "starter.py").read_text("utf-8")
    return starter.replace(line, line + textwrap.indent("\n".join(ideas), " " * 8) + "\n")


def honest_flags(seed: int) -> int:
    """How many of a class of thirty are flagged."""
    random = Random(seed)
    agents = {f"student {number}": {"agent.py": honest_agent(random)} for number in range(30)}
    return len(flag_code(agents, ready_assignment("one-chip").starter))


def played_blocks(variant: str, agents: Sequence[str], plan: Plan, count: int) -> list[float]:
    """The first agent's skill in so many real blocks."""
    seated = tuple(SeatedEntry(str(seat), agent) for seat, agent in enumerate(agents))
    skills = []
    for number in range(count):
        scores = {one.name: Score() for one in seated}
        for _ in play_games(
            Block(PRESETS[variant], f"grading {number}", seated, plan.deals, plan.rotations), {}, scores
        ):
            pass
        skills.append(scores["0"].skill)
    return skills


def simulate(skills: Sequence[float], plan: Plan, widths: float, runs: int) -> tuple[float, float, float]:
    """Grades an agent whose blocks are drawn from `skills`, so many widths of the last interval above the line.

    Returns the shares that are misjudged, that are misjudged and not marked close, and of the games that are played.
    """
    width = 2 * critical_t(plan.blocks - 1) * pstdev(skills) / math.sqrt(plan.blocks)
    line, random = fmean(skills) - widths * width, Random(1)
    wrong = sure_and_wrong = blocks = 0
    for _ in range(runs):
        drawn: dict[int, float] = {}
        while not (verdict := plan.verdict(drawn, line)):
            drawn[len(drawn)] = random.choice(skills)
        wrong += verdict.met != (widths > 0)
        sure_and_wrong += verdict.met != (widths > 0) and not verdict.close
        blocks += len(drawn)
    return wrong / runs, sure_and_wrong / runs, blocks / runs / plan.blocks


def _errors() -> None:
    worst = 0.0
    for variant, agents, memory in (
        ("one-chip", ("Climber", "AlwaysStay", "AlwaysStay"), 100),
        ("no-limit", ("Rock", "Random"), 100),
        ("no-limit", ("Random", "AlwaysStay", "Random"), 500),
    ):
        plan = Plan.of(12_000, memory, len(agents))
        skills = played_blocks(variant, agents, plan, 60_000 // plan.block_games)
        print(f"{variant}, {agents[0]} against {', '.join(agents[1:])}, {plan.blocks} blocks; 5,000 runs on each side")
        for widths in (0.001, 0.5, 1, 3):
            wrong, sure, games = map(max, *(simulate(skills, plan, side * widths, 5000) for side in (1, -1)))
            print(f"  {widths:g} widths off: {wrong:.2%} misjudged, {sure:.2%} not as close; {games:.0%} of the games")
            worst = max(worst, wrong * (widths == 1))
    target("under 5% misjudged at one width", worst < 0.05)


def _flags() -> None:
    counts = [honest_flags(seed) for seed in range(200)]
    print(f"200 classes of 30 honest agents: {sum(map(bool, counts))} had a flag, on at most {max(counts)} agents")
    target("at most one agent", max(counts) <= 1)


def _times() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder, random = Path(scratch, "class"), Random(1)
        folder.mkdir()
        for number in range(30):
            (folder / f"student{number}.py").write_text(honest_agent(random))

        def seconds(path: Path, seed: int) -> float:
            flags = ("--assignment", READY_FOLDER / READY["one-chip"], "--seed", seed)
            return run("grade", path, *flags, env={**os.environ, "XDG_CACHE_HOME": scratch}).seconds

        whole, again = seconds(folder, 1), seconds(folder, 1)
        print(f"30 agents on the first ready assignment: {whole:.0f} s, and again {again:.1f} s", flush=True)
        target("180 s", whole < 180)
        one = seconds(Path(__file__).parents[1] / "tests/grading/solutions/first_agent.py", 1)
        print(f"Its reference solution alone, which calls view.equity() at every decision: {one:.1f} s")
        target("30 s", one < 30)


def main() -> None:
    parts = {"times": _times, "errors": _errors, "flags": _flags}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    for name in [only] if only else parts:
        parts[name]()


if __name__ == "__main__":
    main()
