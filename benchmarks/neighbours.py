"""One Blackjack table, alone and then beside a tournament with many spectators and another that runs flat out."""

import sys
from argparse import ArgumentParser

from benchmarks import figures
from benchmarks.processes import clients, holecard
from holecard.rooms.settings import GAMES

ENDLESS = {"agents": 6, "chips": 1_000_000, "games": GAMES}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--spectators", type=int, default=1000)
    parser.add_argument("--speed", type=float, default=4, help="of the tournament that they watch")
    parser.add_argument("--seconds", type=float, default=10, help="of each repeat")
    parser.add_argument("--repeats", type=int, default=3)
    flags = parser.parse_args()

    # The audience has its own process, so that the players' clock does not wait for it.
    with holecard() as server, clients() as players, clients() as audience:
        players.do("seat", url=server.url, count=1)
        alone = players.do("play", seconds=flags.seconds, pace=0.02)["delays"]
        watched = {"type": "speed", "factor": flags.speed}
        audience.do("tournament", url=server.url, options=ENDLESS, watchers=flags.spectators, command=watched)
        audience.do("tournament", url=server.url, options=ENDLESS, watchers=0, command={"type": "finish"})
        before = audience.do("progress")
        repeats = [players.do("play", seconds=flags.seconds, pace=0.02)["delays"] for _ in range(flags.repeats)]
        after = audience.do("progress")

    seconds = flags.seconds * flags.repeats
    states = after["states"] - before["states"]
    games = after["tables"][1]["number"] - before["tables"][1]["number"]
    if any(table["phase"] != "running" for table in after["tables"]) or not games or (flags.spectators and not states):
        sys.exit(f"The tournaments did not run throughout, so nothing was measured: {after}")
    beside = [delay for repeat in repeats for delay in repeat]
    errors = players.errors + audience.errors
    print(f"A move to all six at one table, beside {flags.spectators:,} spectators and a tournament flat out")
    print(f"  Alone           {figures.delays(alone)}")
    print(f"  Beside them     {figures.delays(beside)}")
    print(f"  99%, by repeat  {figures.spread([figures.percentile(repeat, 99) for repeat in repeats], 1, ' ms')}")
    print(f"  Meanwhile       {states / seconds:,.0f} states sent and {games / seconds:,.0f} games played a second")
    print(f"  Errors          {dict(errors) or 'none'}")
    figures.target("99% within 100 ms", figures.percentile(beside, 99) < 100 and not errors)


if __name__ == "__main__":
    main()
