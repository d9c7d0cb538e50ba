"""How long a student waits for their practice goals, and a teacher for a final grading, in the class room."""

import json
import time
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from benchmarks import figures
from benchmarks.grading import honest_agent
from benchmarks.large_class import new_class
from benchmarks.processes import Server, holecard
from holecard.grading.ready import READY

_SOLUTIONS = Path(__file__).parents[1] / "tests/grading/solutions"


def _seconds_until(server: Server, path: str, token: str, is_done: Callable[[Any], object]) -> float:
    began = time.perf_counter()
    while not is_done(json.loads(server.get(path, token))):
        time.sleep(0.1)
    return time.perf_counter() - began


def _practice(server: Server, game: str) -> None:
    made = new_class(server, 1)
    server.post(made.path("assignments/1"), {"ready": game}, made.teacher)
    [student], solution, waits = made.students, (_SOLUTIONS / f"{READY[game]}.py").read_bytes(), []
    for _ in range(2):
        server.post(made.path("submissions?name=bot.py"), solution, student)
        waits.append(_seconds_until(server, made.path("grades"), student, lambda grade: not grade["waiting"]))
    points = json.loads(server.get(made.path("grades"), student))["points"]
    print(f"The {game} solution: {points} points after {waits[0]:.1f} s, and handed in again {waits[1]:.1f} s")
    figures.target("30 s", waits[0] < 30)


def _final(server: Server, students: int) -> None:

    made, random = new_class(server, students), Random(1)
    for student in made.students:
        server.post(made.path("submissions?name=bot.py"), honest_agent(random).encode(), student)
    server.post(made.path("assignments/1"), {"ready": "one-chip"}, made.teacher)
    grades = made.path("grades")
    practice = _seconds_until(
        server, grades, made.teacher, lambda found: not any(one["waiting"] for one in found["students"])
    )
    print(f"{students} students hand in at once: the last has their practice goals after {practice:.0f} s", flush=True)
    server.post(grades, {}, made.teacher)
    final = _seconds_until(server, made.path("role"), made.teacher, lambda role: role["assignments"][0]["graded_at"])
    print(f"Their final grading: {final:.0f} s")
    figures.target("180 s", final < 180)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=30)
    parser.add_argument("--only", choices=("practice", "final"))
    flags = parser.parse_args()
    with holecard() as server:
        for game in () if flags.only == "final" else READY:
            _practice(server, game)
        if flags.only != "practice":
            _final(server, flags.students)


if __name__ == "__main__":
    main()
