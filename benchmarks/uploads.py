"""A whole class hands in within a minute and the ladder then runs, beside a Blackjack table on the same server."""

import json
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files
from string import Template

from benchmarks import figures
from benchmarks.processes import TEACHER_KEY, clients, holecard

STARTER = Template(files("holecard.agent_files").joinpath("starter.txt").read_text("utf-8")).substitute(
    name="Mine", advice=""
)
CRASHES = STARTER.replace("view.equity()", "view.equity")
HANGS = STARTER.replace("equity = view.equity()", "while True: pass")


def source_of(student: int) -> bytes:
    """Most hand in the starter, which asks for its equity at every turn. One in ten crashes, and one in 25 hangs."""
    return (HANGS if student % 25 == 0 else CRASHES if student % 10 == 3 else STARTER).encode()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=60, help="over which they hand in")
    flags = parser.parse_args()

    with holecard() as server, clients() as players, ThreadPoolExecutor(flags.students) as threads:
        room = server.post("/api/rooms", {"game": "class", "options": {"games": 72}}, TEACHER_KEY)
        base, names = f"/api/rooms/{room['code']}", [f"Student {number}" for number in range(flags.students)]
        tokens = [one["token"] for one in server.post(f"{base}/students", {"names": names}, room["token"])["students"]]
        players.do("seat", url=server.url, count=1)
        began = time.monotonic()

        def hand_in(student: int) -> tuple[str, float, float]:
            time.sleep(student * flags.seconds / flags.students)
            sent = time.monotonic()
            server.post(f"{base}/submissions?name=bot.py", source_of(student), tokens[student])
            status = "checking"
            while status == "checking":
                time.sleep(0.5)
                status = json.loads(server.get(f"{base}/submissions", tokens[student]))["submissions"][0]["status"]
            return status, time.monotonic() - sent, time.monotonic() - began

        def play() -> list[float]:
            return list(players.do("play", seconds=2, pace=0.02)["delays"])

        checks = [threads.submit(hand_in, student) for student in range(flags.students)]
        during_checks, during_run = play(), list[float]()
        while not all(check.done() for check in checks):
            during_checks += play()
        statuses, waits, ends = zip(*(check.result() for check in checks), strict=True)
        server.post(f"{base}/runs", {}, room["token"])
        while not during_run or not json.loads(server.get(f"{base}/ladder", room["token"]))["run"]:
            during_run += play()

    counts = ", ".join(f"{statuses.count(status)} {status}" for status in sorted(set(statuses)))
    print(f"{flags.students} students hand in within {flags.seconds:g} s: {counts}")
    print(f"  The wait for a result  {figures.spread(waits, 1, ' s')}; the last came after {max(ends):.0f} s")
    print(f"  Moves during checks    {figures.delays(during_checks)}")
    print(f"  Moves during a run     {figures.delays(during_run)}")
    figures.target("every result within three minutes", max(ends) < 180)
    figures.target("99% of moves within 100 ms", figures.percentile(during_checks, 99) < 100 and not players.errors)


if __name__ == "__main__":
    main()
