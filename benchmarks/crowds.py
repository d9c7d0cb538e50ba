"""One table's worst move, while many people join another room or leave it in the same instant."""

import time
from argparse import ArgumentParser
from statistics import median

from benchmarks import figures
from benchmarks.processes import clients, holecard


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--joining", type=int, default=300)
    parser.add_argument("--leaving", type=int, default=2000)
    parser.add_argument("--repeats", type=int, default=3)
    flags = parser.parse_args()
    print("Another table's worst move")
    worst: dict[str, list[float]] = {"join": [], "leave": []}
    with holecard() as server, clients() as probe, clients() as audience:

        def during(action: str, **options: object) -> float:
            probe.begin("play", seconds=3, pace=0.01)
            time.sleep(0.3)
            audience.do(action, **options)
            return float(max(probe.finish("play")["delays"]))

        probe.do("seat", url=server.url, count=1)
        for _ in range(flags.repeats):
            room = {"url": server.url, "code": server.post("/api/rooms", {"game": "blackjack"})["code"]}
            worst["join"].append(during("watch", **room, count=flags.joining, atOnce=True))
            audience.do("watch", **room, count=flags.leaving - flags.joining)
            time.sleep(1)
            worst["leave"].append(during("stopWatching"))
    print(
        f"  {flags.joining:,} join: {figures.spread(worst['join'], 0, ' ms')}"
        f"; {flags.leaving:,} leave: {figures.spread(worst['leave'], 0, ' ms')}"
        f"; errors: {dict(probe.errors + audience.errors) or 'none'}"
    )
    figures.target("both under 100 ms", max(map(median, worst.values())) < 100)


if __name__ == "__main__":
    main()
